import type { WordsByGrade } from "../bank.js";

export const SAISONS: WordsByGrade = [
  `été hiver neige pluie vent froid chaud nuage luge ciel fleur gants botte ski
    gel`,
  `soleil bonnet orage flocon givre mars avril juin août glace flaque éclair
    brume goutte mai boue pull doux`,
  `automne janvier février juillet octobre écharpe manteau feuille verglas
    averse rosée grêle marron anorak humide`,
  `bonhomme novembre décembre tonnerre bourgeon vacances chaleur moisson récolte
    moufles parasol tornade brise muguet cerise buée`,
  `printemps septembre châtaigne jonquille vendanges ouragan canicule humidité
    rafale climat degré cyclone crachin`,
  `brouillard champignon hirondelle bourrasque giboulée sécheresse avalanche
    floraison migration primevère fraîcheur girouette verdure`,
  `température thermomètre hibernation calendrier équinoxe solstice baromètre
    inondation prévisions crépuscule congère blizzard intempéries`,
];
