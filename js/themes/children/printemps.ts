import type { WordsByGrade } from "../bank.js";

export const PRINTEMPS: WordsByGrade = [
  "fleur nid œuf herbe pluie vert arbre lapin rose vent soleil oiseau jardin papillon",
  "mars avril mai graine tulipe agneau poussin pousse tige merle feuille abeille",
  "muguet lilas pétale racine semer planter bouquet cerise chenille escargot coccinelle",
  "bourgeon prairie arrosoir potager rosée têtard violette hirondelle pâquerette",
  "jonquille cerisier pollen nectar averse verger ruisseau mésange butiner pissenlit",
  "giboulée primevère jacinthe éclosion floraison narcisse coquelicot rossignol",
  "renouveau équinoxe germination aubépine glycine magnolia gazouillis pervenche",
];
