import type { WordsByGrade } from "../bank.js";

export const VINS_ET_FROMAGES: WordsByGrade = [
  "lait pain vache verre rouge blanc noix table raisin fromage",
  "chèvre cave crème ferme vigne brebis croûte grappe",
  "bouchon plateau beurre gruyère raclette bouteille camembert",
  "brie comté tonneau emmental fondue carafe champagne roquefort",
  "cantal tomme vendange vignoble vigneron bordeaux reblochon fromager",
  "arôme munster vacherin pressoir terroir bourgogne maroilles morbier",
  `cépage affinage millésime sommelier chablis sancerre beaujolais sauternes muscadet
    riesling chardonnay barrique livarot chabichou dégustation présure`,
];
