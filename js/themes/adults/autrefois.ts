import type { WordsByGrade } from "../bank.js";

export const AUTREFOIS: WordsByGrade = [
  "ferme puits four feu lait pain poule seau laine bougie",
  "moulin sabot plume encre foin poêle cheval grange",
  "ardoise tablier marmite berger village charrette lanterne",
  "lavoir encrier buvard pupitre charbon meunier calèche forgeron",
  "charrue veillée moisson lessive dentelle diligence chaumière bouillotte",
  "rouet enclume édredon mercerie sabotier cordonnier télégramme lavandière",
  `gramophone lessiveuse rémouleur colporteur guinguette almanach bassinoire baratte
    transistor porte-plume quenouille`,
];
