// Why mots coupés cannot take a word.
import type { Language } from "../generated/common.js";
import { naming, phrase, type Facts, type Wording } from "./phrase.js";

const CAUSES: Record<string, Wording[]> = {
  syllables: naming({
    fr: "Un mot d’une seule syllabe ne se coupe pas",
    en: "A word of one syllable cannot be cut",
    pt: "Uma palavra de uma só sílaba não se corta",
    es: "Una palabra de una sola sílaba no se corta",
    de: "Ein einsilbiges Wort lässt sich nicht teilen",
  }),
  "short-part": naming({
    fr: "Un morceau n’aurait qu’une lettre",
    en: "A part would have only one letter",
    pt: "Um pedaço teria só uma letra",
    es: "Un trozo tendría una sola letra",
    de: "Ein Teil hätte nur einen Buchstaben",
  }),
  "shared-letter": naming({
    fr: "Le son du X, du Y ou de CK appartient aux deux syllabes, on n’y coupe donc pas",
    en: "The sound of X, Y or CK belongs to both syllables, so no cut is made there",
    pt: "O som de X, Y ou CK pertence às duas sílabas, por isso não se corta ali",
    es: "El sonido de X, Y o CK pertenece a las dos sílabas, así que no se corta ahí",
    de: "Der Laut von X, Y oder CK gehört zu beiden Silben, dort wird nicht geteilt",
  }),
  vowels: naming({
    fr: "On ne coupe pas entre deux voyelles",
    en: "No cut is made between two vowels",
    pt: "Não se corta entre duas vogais",
    es: "No se corta entre dos vocales",
    de: "Zwischen zwei Vokalen wird nicht geteilt",
  }),
  letters: naming({
    fr: "Seuls les mots en alphabet latin se coupent",
    en: "Only words in the Latin alphabet are cut",
    pt: "Só se cortam palavras do alfabeto latino",
    es: "Solo se cortan palabras del alfabeto latino",
    de: "Nur Wörter in lateinischer Schrift werden geteilt",
  }),
  rude: naming({
    fr: "La coupe ferait apparaître un mot grossier",
    en: "Cutting would show a rude word",
    pt: "O corte mostraria um palavrão",
    es: "El corte mostraría una palabrota",
    de: "Beim Teilen entstünde ein Schimpfwort",
  }),
};

/** A sentence for each cause, which names its words. It is empty for any other failure. */
export function whyUncut({ words, causes }: Facts, language: Language): string {
  if (!Array.isArray(words) || !Array.isArray(causes)) return "";
  const sentences = Object.entries(CAUSES).flatMap(([cause, wordings]) => {
    const named = words.filter((_, at) => causes[at] === cause);
    return named.length === 0 ? [] : phrase(wordings, { words: named }, language);
  });
  return sentences.join(" ");
}
