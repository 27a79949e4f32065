import type { WordsByGrade } from "../bank.js";

export const CINEMA: WordsByGrade = [
  "film écran image rire salle héros son photo dessin musique",
  "acteur billet star rôle décor scène affiche cinéma",
  "caméra actrice costume séance public vedette fauteuil",
  "comédie studio cascade western bobine dialogue aventure spectateur",
  "tournage scénario festival trucage suspense montage générique projecteur",
  "figurant doublage cinéaste critique intrigue cascadeur producteur réalisateur",
  `travelling pellicule séquence palmarès sous-titre scénariste documentaire bruitage cadrage
    accessoire mélodrame ouvreuse`,
];
