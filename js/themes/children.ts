import { ANNIVERSAIRE } from "./children/anniversaire.js";
import { AUTOMNE } from "./children/automne.js";
import { CARNAVAL } from "./children/carnaval.js";
import { CHANDELEUR } from "./children/chandeleur.js";
import { COULEURS } from "./children/couleurs.js";
import { DINOSAURES } from "./children/dinosaures.js";
import { EGYPTE_ANCIENNE } from "./children/egypte-ancienne.js";
import { ETE } from "./children/ete.js";
import { FAMILLE } from "./children/famille.js";
import { FETE_DES_MERES } from "./children/fete-des-meres.js";
import { FOOTBALL } from "./children/football.js";
import { HALLOWEEN } from "./children/halloween.js";
import { HIVER } from "./children/hiver.js";
import { INSECTES } from "./children/insectes.js";
import { METEO } from "./children/meteo.js";
import { NOEL } from "./children/noel.js";
import { PAQUES } from "./children/paques.js";
import { PAYS_DU_MONDE } from "./children/pays-du-monde.js";
import { PRINTEMPS } from "./children/printemps.js";
import { RENTREE } from "./children/rentree.js";
import { SCIENCES } from "./children/sciences.js";

/** The French themes of the year and the classroom. */
export const CHILDREN_THEMES = {
  noel: { title: "Noël", words: NOEL },
  halloween: { title: "Halloween", words: HALLOWEEN },
  paques: { title: "Pâques", words: PAQUES },
  carnaval: { title: "Le carnaval", words: CARNAVAL },
  rentree: { title: "La rentrée", words: RENTREE },
  printemps: { title: "Le printemps", words: PRINTEMPS },
  ete: { title: "L’été", words: ETE },
  automne: { title: "L’automne", words: AUTOMNE },
  hiver: { title: "L’hiver", words: HIVER },
  anniversaire: { title: "L’anniversaire", words: ANNIVERSAIRE },
  "fete-des-meres": { title: "La fête des mères", words: FETE_DES_MERES },
  chandeleur: { title: "La Chandeleur", words: CHANDELEUR },
  insectes: { title: "Les insectes", words: INSECTES },
  dinosaures: { title: "Les dinosaures", words: DINOSAURES },
  "pays-du-monde": { title: "Les pays du monde", words: PAYS_DU_MONDE },
  "egypte-ancienne": { title: "L’Égypte ancienne", words: EGYPTE_ANCIENNE },
  football: { title: "Le football", words: FOOTBALL },
  sciences: { title: "Les sciences", words: SCIENCES },
  couleurs: { title: "Les couleurs", words: COULEURS },
  famille: { title: "La famille", words: FAMILLE },
  meteo: { title: "La météo", words: METEO },
};
