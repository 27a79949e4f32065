import type { WordsByGrade } from "../bank.js";

export const SCIENCES: WordsByGrade = [
  "eau air feu lune terre glace loupe fusée robot bulle soleil étoile",
  "aimant pile ombre graine plante volcan métal poids gaz planète lumière",
  "balance ampoule liquide solide vapeur mesure savant fossile mélange expérience",
  "énergie circuit chaleur microbe matière levier oxygène inventeur microscope thermomètre",
  "atome cellule chimie gravité orbite pipette télescope engrenage électricité laboratoire",
  "molécule physique biologie hypothèse pression bactérie éprouvette astronomie",
  "électron évaporation magnétisme combustion génétique particule dissolution protocole",
];
