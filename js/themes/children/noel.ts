import type { WordsByGrade } from "../bank.js";

export const NOEL: WordsByGrade = [
  "Noël sapin lutin neige renne boule jouet hotte bûche fête hiver cadeau étoile",
  `bougie cloche ruban bonnet barbe ange botte dinde paquet lettre chocolat traîneau
    guirlande`,
  "houx flocon cheminée crèche surprise famille repas chant bonbon lumière décembre biscuit",
  `grelot couronne marron orange minuit atelier soulier réveillon calendrier chaussette
    papillote`,
  "santon berger cannelle nougat vitrine clémentine décoration partage veillée emballage",
  "festin étable étrennes chorale friandise lanterne attelage mandarine tradition",
  "cantique nativité illumination scintiller féerie offrande générosité massepain",
];
