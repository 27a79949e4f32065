import type { WordsByGrade } from "../bank.js";

export const METEO: WordsByGrade = [
  "pluie vent neige nuage froid chaud ciel orage glace été soleil parapluie",
  "éclair goutte flocon flaque grêle gel hiver saison tempête arc-en-ciel",
  "givre brume averse degré chaleur tonnerre tornade brouillard",
  "foudre rosée verglas brise ouragan humide nuageux girouette thermomètre température",
  "canicule cyclone rafale climat éclaircie mistral grêlon prévision inondation sécheresse",
  "bruine giboulée blizzard cumulus baromètre mousson satellite bourrasque atmosphère",
  "anticyclone dépression anémomètre pluviomètre tramontane cirrus accalmie perturbation",
];
