import type { WordsByGrade } from "../bank.js";

export const VOYAGES: WordsByGrade = [
  "avion train mer plage sac bus route auto bateau valise",
  "gare hôtel carte île port tente billet photo pays vacances",
  "bagage départ pilote musée voyage camping séjour aéroport",
  "guide cabine frontière souvenir touriste boussole passeport aventure",
  "escale douane auberge paquebot croisière monument randonnée caravane paysage",
  "étape circuit panorama excursion traversée itinéraire expédition destination",
  `périple dépaysement embarquement réservation villégiature pèlerinage archipel escapade
    bivouac baroudeur`,
];
