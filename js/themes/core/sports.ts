import type { WordsByGrade } from "../bank.js";

export const SPORTS: WordsByGrade = [
  "ski judo vélo but balle danse saut golf boxe rugby filet luge stade jeu",
  `tennis course sport match équipe patins roller basket coupe piste voile surf
    panier nager corde kimono lutte`,
  `piscine maillot arbitre gardien karaté sifflet casque relais podium hockey
    terrain joueur score yoga cerceau sprint`,
  `football natation raquette médaille champion handball escalade victoire
    cyclisme escrime gymnase tournoi aviron trophée dossard`,
  `badminton marathon plongeon patinage vestiaire athlète capitaine pétanque
    défaite record tribune kayak`,
  `équitation trampoline entraîneur adversaire olympique triathlon randonnée
    attaquant défenseur supporteur slalom tremplin haltère parachute`,
  `gymnastique athlétisme compétition chronomètre échauffement endurance
    classement performance spectateur biathlon décathlon prolongation taekwondo
    musculation`,
];
