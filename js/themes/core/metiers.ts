import type { WordsByGrade } from "../bank.js";

export const METIERS: WordsByGrade = [
  "clown marin juge maçon chef guide mime garde outil usine ferme",
  `nounou pilote berger maître acteur maire soldat auteur potier avocat poète
    métier`,
  `docteur pompier fermier boucher peintre vendeur médecin serveur danseur
    pêcheur notaire artiste barbier`,
  `libraire coiffeur dentiste policier chanteur musicien plombier gendarme
    écrivain épicier caissier routier éleveur matelot magicien banquier vitrier
    couvreur acrobate`,
  `boulanger jardinier cuisinier infirmier fleuriste pâtissier menuisier
    chauffeur garagiste bijoutier bûcheron ingénieur opticien sauveteur forgeron
    tailleur comédien meunier`,
  `professeur architecte mécanicien pharmacien astronaute cordonnier couturier
    sculpteur chercheur serrurier horloger comptable apiculteur maraîcher
    pédiatre secrétaire cinéaste éditeur`,
  `vétérinaire journaliste agriculteur électricien photographe archéologue
    charpentier traducteur chirurgien ébéniste géomètre vigneron illustrateur
    botaniste géologue chocolatier`,
];
