import type { WordsByGrade } from "../bank.js";

export const PAQUES: WordsByGrade = [
  "œuf lapin poule nid coq fleur herbe fête jaune cloche panier jardin chocolat",
  "agneau poussin ruban avril chasse cacher bonbon tulipe canard plume paille Pâques",
  "lièvre coquille caneton famille repas surprise chercher trouver dimanche printemps",
  "cachette buisson brioche cocotte peinture décorer pinceau vacances jonquille gourmand",
  "friture praline dragée corbeille clocher pelouse pâquerette poulailler cacao moulage",
  "carillon nougat friandise primevère tradition récolte noisette éclosion",
  "chocolatier confiserie renouveau ganache gourmandise jacinthe basse-cour confiseur",
];
