import type { WordsByGrade } from "../bank.js";

export const FAMILLE: WordsByGrade = [
  "papa maman bébé frère sœur papy mamie tata ami amour tonton maison",
  "père mère fils fille oncle tante cousin enfant parent câlin photo cousine famille",
  "jumeau jumelle mari neveu nièce prénom mariage grand-père grand-mère",
  "parrain marraine aîné cadet berceau souvenir naissance vacances petit-fils demi-frère",
  "époux épouse filleul ancêtre foyer adoption benjamin beau-père belle-mère tendresse",
  "gendre fratrie fiancé héritage génération belle-sœur beau-frère adolescent",
  "généalogie descendant parenté bisaïeul patronyme maternel paternel filiation",
];
