import type { WordsByGrade } from "../bank.js";

export const HALLOWEEN: WordsByGrade = [
  "balai chat nuit lune noir peur loup hibou rat sac bonbon monstre fantôme sorcière",
  "masque orange ogre potion bougie toile magie cape dragon chapeau araignée citrouille",
  "vampire momie crapaud corbeau château sorcier costume ombre forêt sucette squelette",
  `chaudron lanterne minuit octobre frisson potiron chouette baguette déguisement
    chauve-souris`,
  "manoir zombie grimace brouillard cauchemar friandise loup-garou hurlement formule",
  "grimoire spectre sortilège frayeur épouvantail cimetière maquillage mystère donjon",
  "maléfice ténèbres lugubre revenant gargouille épouvante pénombre farfadet",
];
