import type { Sentence } from "../wording.js";

export const SPLIT_WORDS = {
  rule: [
    "Assemblez les morceaux, de gauche à droite, pour former des mots.",
    "Junte os pedaços, da esquerda para a direita, para formar palavras.",
    "Join the parts, from left to right, to make words.",
    "Une los trozos, de izquierda a derecha, para formar palabras.",
    "Verbinde die Teile von links nach rechts zu Wörtern.",
  ],
  start: [
    "Touchez le début d’un mot, puis sa suite.",
    "Toque no começo de uma palavra, depois no resto.",
    "Tap the start of a word, then the rest.",
    "Toca el principio de una palabra y luego el resto.",
    "Tippe auf einen Wortanfang, dann auf den Rest.",
  ],
  missed: [
    "# n’est pas un des mots à trouver. Essayez encore !",
    "# não é uma das palavras. Tente de novo!",
    "# is not one of the words. Try again!",
    "# no es una de las palabras. ¡Prueba otra vez!",
    "# ist keines der Wörter. Versuch es noch einmal!",
  ],
  hinted: ["Essayez #.", "Tente #.", "Try #.", "Prueba #.", "Versuche #."],
  left: ["Débuts", "Começos", "Starts", "Principios", "Anfänge"],
  middle: ["Milieux", "Meios", "Middles", "Centros", "Mittelteile"],
  right: ["Fins", "Finais", "Endings", "Finales", "Enden"],
  clues: [
    "Les mots à trouver",
    "As palavras a encontrar",
    "The words to find",
    "Las palabras que buscas",
    "Die gesuchten Wörter",
  ],
} satisfies Record<string, Sentence>;
