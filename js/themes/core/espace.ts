import type { WordsByGrade } from "../bank.js";

export const ESPACE: WordsByGrade = [
  "lune ciel fusée Terre Mars nuit jour astre robot rond ombre aube",
  `étoile soleil Vénus comète rayon casque orbite globe sonde Pluton hublot
    anneau cosmos Uranus pôle vide voler éclat`,
  `planète Jupiter Saturne Neptune Mercure galaxie cratère navette univers
    lumière éclipse capsule mission martien Orion polaire`,
  `vaisseau station gravité système spatial antenne module équateur rotation
    aurore sphère horizon lunette lunaire solaire quartier`,
  `satellite télescope astéroïde météorite décollage croissant nébuleuse
    réacteur oxygène équipage lanceur zénith céleste cosmique lancement`,
  `astronaute apesanteur astronomie cosmonaute supernova scaphandre révolution
    attraction alunissage propulsion équinoxe pulsar météore`,
  `observatoire planétarium exploration trajectoire combinaison spationaute
    stellaire firmament solstice sidéral gravitation crépuscule ellipse`,
];
