import type { WordsByGrade } from "../bank.js";

export const ECOLE: WordsByGrade = [
  "ami colle gomme livre stylo craie jeu cour sac école banc rang",
  `feutre crayon cahier classe élève lire écrire lettre mot page règle préau
    maître papier billes chaise dessin bureau copain copie`,
  `trousse tableau ardoise cantine dictée calcul leçon pinceau devoirs chiffre
    phrase poésie lecture nombre lundi atelier`,
  `cartable ciseaux addition alphabet peinture rentrée sonnerie histoire compas
    équerre agenda syllabe voyelle verbe étude pochette diplôme`,
  `directeur exercice grammaire géométrie problème consonne sciences division
    bulletin gymnase camarade question adjectif concierge poème résumé`,
  `récréation ordinateur professeur géographie surligneur fraction brouillon
    anglais pupitre exposé trimestre synonyme périmètre lexique`,
  `bibliothèque dictionnaire conjugaison orthographe soustraction vocabulaire
    rapporteur rédaction évaluation paragraphe laboratoire délégué multiplier
    symétrie`,
];
