import { ANIMAIS } from "./pt/animais.js";
import { BRASIL } from "./pt/brasil.js";
import { CORPO_HUMANO } from "./pt/corpo-humano.js";
import { ESCOLA } from "./pt/escola.js";
import { ESPORTES } from "./pt/esportes.js";
import { FESTAS } from "./pt/festas.js";
import { FRUTAS_E_LEGUMES } from "./pt/frutas-e-legumes.js";
import { NATUREZA } from "./pt/natureza.js";

/** The Brazilian Portuguese themes. */
export const PORTUGUESE_THEMES = {
  animais: { title: "Os animais", words: ANIMAIS },
  escola: { title: "A escola", words: ESCOLA },
  "frutas-e-legumes": { title: "Frutas e legumes", words: FRUTAS_E_LEGUMES },
  "corpo-humano": { title: "O corpo humano", words: CORPO_HUMANO },
  natureza: { title: "A natureza", words: NATUREZA },
  esportes: { title: "Os esportes", words: ESPORTES },
  festas: { title: "As festas", words: FESTAS },
  brasil: { title: "O Brasil", words: BRASIL },
};
