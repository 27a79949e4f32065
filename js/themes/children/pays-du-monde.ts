import type { WordsByGrade } from "../bank.js";

export const PAYS_DU_MONDE: WordsByGrade = [
  "France Chine Inde Japon Maroc Mali Congo Kenya Pérou Italie Espagne",
  "Suisse Canada Brésil Égypte Russie Grèce Belgique Portugal",
  "Algérie Tunisie Mexique Sénégal Turquie Cuba Chili Allemagne Australie",
  "Suède Norvège Irlande Pologne Islande Liban Argentine Madagascar Cameroun Pays-Bas",
  "Autriche Danemark Finlande Colombie Ukraine Roumanie Népal Haïti Thaïlande Luxembourg",
  "Hongrie Croatie Bolivie Éthiopie Mongolie Cambodge Indonésie Bulgarie Tanzanie Jamaïque",
  "Venezuela Uruguay Paraguay Lituanie Slovénie Jordanie Malaisie Philippines Guatemala",
];
