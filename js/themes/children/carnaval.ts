import type { WordsByGrade } from "../bank.js";

export const CARNAVAL: WordsByGrade = [
  "fête clown roi reine fée danse rire robe cape magie masque pirate princesse",
  "char ballon crêpe défilé plume ruban géant chant bal chapeau musique costume confetti",
  "tambour beignet couleur cirque sorcier foule gaufre couronne trompette déguisement",
  "fanfare parade perruque grimace février sifflet paillette maquillage serpentin chevalier",
  "arlequin cortège jongleur acrobate lampion mimosa spectacle guirlande farandole",
  "échasses cotillon majorette orchestre bouffon samba tambourin banderole pierrot",
  "mascarade polichinelle saltimbanque sarabande parodie festivités tintamarre charivari",
];
