import type { WordsByGrade } from "../bank.js";

export const AUTOMNE: WordsByGrade = [
  "pomme poire pluie vent arbre noix botte jaune rouge forêt feuille marron champignon",
  "raisin orange nuage soupe flaque cerf roux brun renard écureuil parapluie",
  "chêne cèpe mousse râteau rentrée octobre noisette hérisson novembre citrouille châtaigne",
  "potiron brume récolte panier courge figue sanglier compote brouillard septembre",
  "érable bogue fougère averse vendange sous-bois girolle cueillette migration",
  "coing hêtre bruyère labour rafale grisaille provision feuillage bourrasque",
  "équinoxe marronnier chrysanthème pressoir colchique châtaignier hibernation potimarron",
];
