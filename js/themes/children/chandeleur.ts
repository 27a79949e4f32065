import type { WordsByGrade } from "../bank.js";

export const CHANDELEUR: WordsByGrade = [
  "crêpe œuf lait sucre miel bol pâte sel fête rond farine beurre chocolat",
  "poêle louche fouet citron banane fraise crème goûter pièce sauter cuire confiture",
  "recette février verser sirop jambon fromage galette tablier cuisine mélanger",
  "vanille caramel saladier spatule bougie rouler assiette compote noisette gourmand",
  "cidre crêpière grumeau chandelle cannelle chantilly crêperie retourner pincée",
  "sarrasin froment garniture tradition tamis déguster ingrédient myrtille",
  "cassonade flamber marmelade gourmandise préparation onctueux saupoudrer ustensile",
];
