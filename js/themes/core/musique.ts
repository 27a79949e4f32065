import type { WordsByGrade } from "../bank.js";

export const MUSIQUE: WordsByGrade = [
  "piano note flûte chant danse voix harpe micro radio clé duo",
  `violon cloche corde disque rythme opéra jazz rock tuba gong banjo orgue gamme
    valse piste scène lyre trio solo`,
  `guitare tambour concert chorale refrain couplet mélodie cymbale maracas
    silence archet clavier fanfare artiste chanson sifflet grelot`,
  `batterie triangle musicien comptine berceuse hautbois solfège pupitre ballet
    croche portée tempo accord chœur rondeau djembé`,
  `trompette orchestre xylophone saxophone harmonica partition trombone clavecin
    ukulélé soprano ténor dièse pianiste cantate`,
  `clarinette instrument cornemuse symphonie mandoline métronome percussion
    diapason quatuor octave bémol sonate récital mélomane fredonner`,
  `contrebasse compositeur castagnettes répétition interprète crescendo virtuose
    harmonie baryton arpège ritournelle acoustique guitariste polyphonie`,
];
