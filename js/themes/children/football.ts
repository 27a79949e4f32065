import type { WordsByGrade } from "../bank.js";

export const FOOTBALL: WordsByGrade = [
  "but foot pied jeu balle tir main tête ami ballon courir gagner",
  "match passe coupe filet short stade équipe joueur carton goal maillot gardien",
  "terrain arbitre sifflet faute score poteau touche marquer pelouse victoire champion",
  "corner penalty défense attaque crampon tribune finale mi-temps dribble capitaine",
  "attaquant défenseur vestiaire tournoi trophée buteur tacle hors-jeu supporter entraîneur",
  "ailier lucarne brassard surface tactique remplaçant adversaire classement",
  "prolongation championnat sélection titulaire transfert avant-centre élimination réparation",
];
