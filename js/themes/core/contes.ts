import type { WordsByGrade } from "../bank.js";

export const CONTES: WordsByGrade = [
  "roi fée loup ogre reine nain géant lutin magie tour forêt épée",
  `prince dragon trésor sirène pirate génie potion palais bottes elfe troll
    conte héros cape bague coffre vœu`,
  `château licorne monstre fantôme crapaud royaume sorcier donjon armure secret
    grotte lampe trône balai sabot haricot`,
  `couronne carrosse chaudron magicien grimoire aventure légende chaperon
    bûcheron marraine diamant lanterne gnome cachette blason`,
  `chevalier pantoufle chaumière sortilège farfadet bouclier maléfice énigme
    meunier formule griffon mystère élixir vampire`,
  `citrouille enchanteur labyrinthe talisman parchemin souhait créature centaure
    phénix épreuve quenouille écuyer manoir`,
  `métamorphose merveilleux malédiction imaginaire fantastique troubadour
    forteresse prophétie invisible oubliettes alchimiste korrigan chimère
    ensorceler`,
];
