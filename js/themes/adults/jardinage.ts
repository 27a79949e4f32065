import type { WordsByGrade } from "../bank.js";

export const JARDINAGE: WordsByGrade = [
  "fleur terre herbe rose arbre pelle seau pot eau gant jardin",
  "graine râteau plante tige haie tuyau gazon tulipe racine arrosoir",
  "potager rosier semer tomate salade brouette tondeuse",
  "bêche serre verger récolte pelouse arbuste bourgeon lavande jardinier",
  "compost engrais terreau bulbe semis tuteur massif géranium sécateur",
  "bouture greffe pivoine dahlia vivace désherber hortensia pépinière rempoter",
  `binette paillage sarcler élagage tonnelle rocaille clématite marcottage repiquage
    plate-bande serfouette espalier`,
];
