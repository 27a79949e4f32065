import type { WordsByGrade } from "../bank.js";

export const HIVER: WordsByGrade = [
  "neige froid ski luge gant pull glace hiver feu sapin soupe bonnet écharpe manteau",
  "flocon botte laine rhume patin gel moufle chalet bûche Noël bonhomme montagne",
  "givre janvier février glaçon glisser galette tempête cheminée décembre traîneau",
  "anorak cagoule verglas igloo raclette frisson skieur marmotte patinoire couverture",
  "avalanche raquette doudoune chauffage hiberner banquise tisane mitaine radiateur",
  "blizzard glacier poudreuse télésiège grelotter fondue édredon chasse-neige",
  "congère solstice stalactite frimas engelure perce-neige hivernal téléphérique",
];
