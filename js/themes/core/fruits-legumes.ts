import type { WordsByGrade } from "../bank.js";

export const FRUITS_LEGUMES: WordsByGrade = [
  "pomme poire kiwi melon chou radis prune pêche noix maïs pois coco",
  `banane fraise cerise tomate orange citron raisin salade ananas navet figue
    mûre olive mangue oignon ail datte pépin noyau panier`,
  `carotte abricot haricot épinard endive avocat amande laitue courge poivron
    brocoli potiron verger menthe récolte`,
  `noisette pastèque myrtille lentille asperge céleri cassis persil litchi
    potager papaye piment coing fève marron`,
  `framboise concombre aubergine artichaut mandarine groseille nectarine
    cornichon betterave mirabelle échalote pistache fenouil`,
  `clémentine citrouille champignon châtaigne rhubarbe cacahuète grenade cresson
    ciboulette basilic brugnon goyave panais épluchure`,
  `pamplemousse topinambour rutabaga salsifis quetsche bergamote canneberge
    flageolet roquette kumquat airelle pâtisson maraîcher`,
];
