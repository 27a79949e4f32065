import { AUTREFOIS } from "./adults/autrefois.js";
import { CINEMA } from "./adults/cinema.js";
import { GASTRONOMIE } from "./adults/gastronomie.js";
import { JARDINAGE } from "./adults/jardinage.js";
import { LITTERATURE } from "./adults/litterature.js";
import { VILLES_DE_FRANCE } from "./adults/villes-de-france.js";
import { VINS_ET_FROMAGES } from "./adults/vins-et-fromages.js";
import { VOYAGES } from "./adults/voyages.js";

/** The French themes for adults. */
export const ADULT_THEMES = {
  jardinage: { title: "Le jardinage", words: JARDINAGE },
  "vins-et-fromages": { title: "Vins et fromages", words: VINS_ET_FROMAGES },
  "villes-de-france": { title: "Les villes de France", words: VILLES_DE_FRANCE },
  cinema: { title: "Le cinéma", words: CINEMA },
  gastronomie: { title: "La gastronomie", words: GASTRONOMIE },
  litterature: { title: "La littérature", words: LITTERATURE },
  voyages: { title: "Les voyages", words: VOYAGES },
  autrefois: { title: "La vie d’autrefois", words: AUTREFOIS },
};
