import type { WordsByGrade } from "../bank.js";

export const TRANSPORTS: WordsByGrade = [
  "bus vélo moto train avion taxi auto roue gare route fusée métro luge",
  `bateau camion pneu rail wagon volant pont quai barque phare pilote ticket
    billet moteur frein casque port rame`,
  `voiture tramway voilier navire scooter guidon pédale klaxon tunnel garage
    valise voyage essence canoë parking radeau`,
  `tracteur paquebot caravane remorque ceinture péniche tricycle passager
    trottoir calèche planeur chariot tandem carrosse`,
  `ambulance chauffeur carrefour fourgon pirogue gondole navette péage cargo
    sous-marin escale aviateur`,
  `bicyclette locomotive conducteur décollage contrôleur dirigeable diligence
    catamaran clignotant itinéraire carburant équipage viaduc croisière`,
  `hélicoptère trottinette montgolfière téléphérique funiculaire atterrissage
    rétroviseur circulation destination aiguillage cargaison deltaplane`,
];
