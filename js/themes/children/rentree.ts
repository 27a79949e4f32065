import type { WordsByGrade } from "../bank.js";

export const RENTREE: WordsByGrade = [
  "école ami livre colle table sac cour jeu gomme craie classe crayon maîtresse",
  "cahier stylo règle feutre élève maître lire écrire copain trousse tableau cartable",
  "cantine ciseaux ardoise bureau leçon dictée calcul devoirs lecture récréation septembre",
  "agenda préau pochette classeur sonnerie étiquette directeur alphabet camarade",
  "compas équerre consigne horaire casier manuel fourniture surligneur professeur",
  "collège bulletin délégué matière règlement calculette programme trimestre",
  "inscription rapporteur intercalaire principal permanence surveillant discipline scolarité",
];
