import type { WordsByGrade } from "../bank.js";

export const NATURE: WordsByGrade = [
  "arbre fleur herbe forêt bois nid rose terre sapin champ mare pré",
  `tulipe plante chêne gland tronc racine graine mousse rocher pierre source
    grotte tige épine volcan désert haie`,
  `feuille branche rivière prairie colline cascade buisson caillou sentier
    pétale écorce vallée fleuve étang gazon sève`,
  `montagne ruisseau fougère bouleau violette lavande glacier torrent lierre
    érable savane jungle sommet mimosa olivier`,
  `tournesol pissenlit clairière peuplier jonquille nénuphar bourgeon platane
    pollen hêtre trèfle bruyère jacinthe palmier`,
  `coquelicot marguerite pâquerette marronnier noisetier orchidée tilleul
    paysage lichen plateau bosquet érosion`,
  `biodiversité écosystème végétation châtaignier germination chlorophylle
    conifère séquoia mangrove toundra confluent eucalyptus garrigue coteau
    stalactite`,
];
