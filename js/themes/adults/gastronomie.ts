import type { WordsByGrade } from "../bank.js";

export const GASTRONOMIE: WordsByGrade = [
  "soupe tarte pain riz sel sucre crêpe pomme four gâteau",
  "chef menu sauce plat rôti purée flan salade dessert",
  "gratin quiche recette entrée saumon omelette restaurant",
  "épice huître potage éclair macaron brioche fondue couscous",
  "truffe terrine homard soufflé meringue cassoulet choucroute madeleine ratatouille",
  "velouté mijoter gourmet marinade béchamel clafoutis pot-au-feu blanquette tartiflette",
  `quenelle aligot tapenade béarnaise consommé entremets profiterole bourguignon brandade
    fricassée piperade`,
];
