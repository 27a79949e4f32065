import type { WordsByGrade } from "../bank.js";

export const VILLES_DE_FRANCE: WordsByGrade = [
  "Paris Lyon Nice Lille Brest Rouen Dijon Tours Marseille",
  "Nantes Rennes Reims Toulouse Bordeaux",
  "Metz Caen Nancy Nîmes Angers Toulon Cannes Grenoble Strasbourg",
  "Orléans Amiens Limoges Avignon Annecy Calais Ajaccio Bastia Versailles Montpellier",
  "Poitiers Besançon Perpignan Mulhouse Bayonne Colmar Arles Troyes Dunkerque Saint-Malo",
  "Chartres Biarritz Quimper Lorient Vannes Bourges Valence Chambéry Cherbourg Carcassonne",
  "Angoulême Périgueux Narbonne Béziers Auxerre Belfort Beauvais Montauban Deauville Épernay",
];
