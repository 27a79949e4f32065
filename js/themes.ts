import { ANIMAUX } from "./themes/animaux.js";
import { toBank } from "./themes/bank.js";
import { CONTES } from "./themes/contes.js";
import { CORPS } from "./themes/corps.js";
import { CUISINE } from "./themes/cuisine.js";
import { ECOLE } from "./themes/ecole.js";
import { ESPACE } from "./themes/espace.js";
import { FETES } from "./themes/fetes.js";
import { FRUITS_LEGUMES } from "./themes/fruits-legumes.js";
import { MAISON } from "./themes/maison.js";
import { MER } from "./themes/mer.js";
import { METIERS } from "./themes/metiers.js";
import { MUSIQUE } from "./themes/musique.js";
import { NATURE } from "./themes/nature.js";
import { SAISONS } from "./themes/saisons.js";
import { SPORTS } from "./themes/sports.js";
import { TRANSPORTS } from "./themes/transports.js";
import type { ThemeWordInput } from "./wordsearch/types.js";

export type { ThemeWordInput };

/** The name of a built-in theme. */
export type ThemeSlug =
  | "animaux"
  | "contes"
  | "corps"
  | "cuisine"
  | "ecole"
  | "espace"
  | "fetes"
  | "fruits-legumes"
  | "maison"
  | "mer"
  | "metiers"
  | "musique"
  | "nature"
  | "saisons"
  | "sports"
  | "transports";

/**
 * French word banks for children. The grades are model-labelled, and a bank may gain words.
 * @example await generateFromTheme({ bank: THEMES.animaux, difficulty: "facile", grade: "cp" })
 */
export const THEMES: Record<ThemeSlug, ThemeWordInput[]> = {
  animaux: /* @__PURE__ */ toBank(ANIMAUX),
  contes: /* @__PURE__ */ toBank(CONTES),
  corps: /* @__PURE__ */ toBank(CORPS),
  cuisine: /* @__PURE__ */ toBank(CUISINE),
  ecole: /* @__PURE__ */ toBank(ECOLE),
  espace: /* @__PURE__ */ toBank(ESPACE),
  fetes: /* @__PURE__ */ toBank(FETES),
  "fruits-legumes": /* @__PURE__ */ toBank(FRUITS_LEGUMES),
  maison: /* @__PURE__ */ toBank(MAISON),
  mer: /* @__PURE__ */ toBank(MER),
  metiers: /* @__PURE__ */ toBank(METIERS),
  musique: /* @__PURE__ */ toBank(MUSIQUE),
  nature: /* @__PURE__ */ toBank(NATURE),
  saisons: /* @__PURE__ */ toBank(SAISONS),
  sports: /* @__PURE__ */ toBank(SPORTS),
  transports: /* @__PURE__ */ toBank(TRANSPORTS),
};

/** Each theme's title, as a worksheet shows it. */
export const THEME_TITLES: Record<ThemeSlug, string> = {
  animaux: "Les animaux",
  contes: "Les contes",
  corps: "Le corps humain",
  cuisine: "La cuisine",
  ecole: "L’école",
  espace: "L’espace",
  fetes: "Les fêtes",
  "fruits-legumes": "Les fruits et les légumes",
  maison: "La maison",
  mer: "La mer",
  metiers: "Les métiers",
  musique: "La musique",
  nature: "La nature",
  saisons: "Les saisons et la météo",
  sports: "Les sports",
  transports: "Les transports",
};
