import type { WordsByGrade } from "../bank.js";

export const CUISINE: WordsByGrade = [
  "pain lait sel bol riz œuf soupe sucre miel tarte pâtes four verre pizza purée",
  `farine beurre crème tasse yaourt gâteau poulet jambon frites crêpe huile
    poêle sauce nappe cacao menu`,
  `fromage couteau dessert biscuit compote recette tablier poivre louche fouet
    goûter gaufre brioche marmite salade steak`,
  `assiette cuillère chocolat omelette moutarde saladier passoire déjeuner
    vanille caramel gratin levure rouleau quiche sandwich`,
  `casserole confiture croissant serviette vinaigre cannelle spatule mélanger
    éplucher baguette semoule bouillon madeleine`,
  `mayonnaise pâtisserie ingrédient couvercle bouilloire meringue clafoutis
    mijoter ustensile entonnoir couscous tartiner`,
  `ratatouille congélateur gourmandise assaisonner gastronomie choucroute
    cassoulet béchamel marinade écumoire ramequin profiterole aromate appétissant`,
];
