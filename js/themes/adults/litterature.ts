import type { WordsByGrade } from "../bank.js";

export const LITTERATURE: WordsByGrade = [
  "livre page conte mot lire roi fée héros image histoire",
  "titre auteur lettre poème fable phrase plume texte",
  "roman poésie rime poète lecteur théâtre bibliothèque",
  "récit chapitre légende écrivain comédie libraire personnage",
  "strophe éditeur dialogue intrigue nouvelle Molière recueil narrateur",
  "prose tragédie préface manuscrit romancier biographie Voltaire Balzac dénouement",
  `sonnet alexandrin épilogue métaphore épopée anthologie pamphlet dramaturge Flaubert
    Baudelaire quatrain feuilleton`,
];
