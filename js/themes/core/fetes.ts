import type { WordsByGrade } from "../bank.js";

export const FETES: WordsByGrade = [
  "Noël sapin jouet boule renne lutin fève roi œuf crêpe joie danse bal",
  `cadeau bougie gâteau bonbon étoile masque hotte bûche ruban cloche Pâques
    clown dinde paquet houx repas chant magie`,
  `galette famille musique chanson mariage costume fanfare défilé lampion invité
    manège crèche pétard muguet cirque lumière`,
  `carnaval chocolat couronne surprise traîneau cheminée cotillon sorcière
    fantôme bouquet festin parade beignet souhait pétale dragée`,
  `guirlande confettis réveillon serpentin kermesse friandise lanterne papillote
    banquet cortège festival farandole baptême`,
  `citrouille Chandeleur invitation décoration maquillage spectacle tradition
    cérémonie orchestre tombola frangipane Épiphanie artifice sucrerie`,
  `anniversaire déguisement illumination célébration banderole mascarade
    festivités réjouissance sarbacane accordéon convive ribambelle félicitation`,
];
