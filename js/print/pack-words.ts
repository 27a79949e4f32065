// A teacher's list as a pack uses it: each word once, with the clue and the picture that suit it.
import type { WordEntry } from "../generated/common.js";
import { GRADE_ORDER, type GradeSlug } from "../generated/wordsearch.js";
import { normalizeWord } from "../kinds/word-search/spell.js";
import type { LanguageTag } from "../kinds/word-search/types.js";
import { isFrench } from "../language.js";
import { isRecord, mustBe } from "../options.js";
import { splitEntry } from "../pictures/entry.js";
import { pictureOf } from "../pictures/set.js";
import type { RequestWord } from "../pictures/types.js";
import { nounOf } from "../sources/articles.js";
import { lexiconOf, withClues } from "../sources/lexicon.js";

/** Whom a pack is for. */
export type PackSettings = {
  grade: GradeSlug | undefined;
  language: string | undefined;
  pictures: boolean | undefined;
};

export type PackWord = {
  entry: WordEntry & { picture?: string };
  /** What a grid holds of it, as it is spelt. */
  noun: string;
  /** The same as a crossword holds it, in capitals and with no accents but its language's own. */
  letters: string;
  /** The picture that it would have, on a sheet that needs one. */
  sparePicture?: string | undefined;
};

/** These go before a noun as an article does. A request keeps them, since stored seeds rest on it. */
const DETERMINER =
  /^(?:m(?:on|a|es)|t(?:on|a|es)|s(?:on|a|es)|ces?|cet(?:te)?|[nv]o(?:tre|s)|leurs?) (?=\S{2,}$)/iu;
/** On their own, these are words of grammar, and not the nouns that the lexicon defines. */
const FUNCTION_WORDS = /^(?:une?|est|as|son|ton|car|pas|vers|sous|mais|puis|bien|entre|avions)$/i;

/** First names that are also French words, so that Pierre is not given a stone. */
const FIRST_NAMES =
  `aime aimee ambre ange angelique anemone aube auguste aurore baptiste benjamin blanche cannelle
  capucine celeste cerise charlotte claire clemence clement clementine colin colombe constance constant
  desire desiree eglantine fleur garance harmonie iris jacinthe jacques jade jasmin jean jules juste lilas
  lise louis loup lys madeleine marc marguerite marie marin marine martin max maxime melodie mirabelle myrtille
  olive olivier pascal perle pierre prudence prune reine robin romain rose valentin vanille veronique victoire violette`
    .toUpperCase()
    .split(/\s+/);

/** A word without its case or its punctuation. */
export const keyOf = (noun: string): string =>
  noun
    .normalize()
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .replace(/[^\p{L}\p{N}]/gu, "");

async function readWords(given: readonly RequestWord[], language: unknown): Promise<PackWord[]> {
  const words = new Map<string, PackWord>();
  for (const [index, item] of given.entries()) {
    const { entry: read, picture } = await splitEntry(item, `words[${index}]`);
    const entry = { ...(isRecord(read) ? read : { word: read }), ...(picture && { picture }) };
    if (typeof entry.word !== "string") throw mustBe(`words[${index}]`, "a word", item);
    const typed = entry.word.trim();
    if (isFrench(language) && DETERMINER.test(typed))
      [entry.word, entry.label] = [typed.replace(DETERMINER, ""), entry.label ?? typed];
    const noun = nounOf(entry, { language });
    const letters = normalizeWord(noun, true, language as LanguageTag) || noun;
    const first = words.get(keyOf(noun) || noun);
    // Of Pierre and la pierre, the noun can be given a clue.
    const isKept = first && (first.noun === noun || /^\p{Ll}/u.test(first.noun));
    if (isKept) first.entry = { ...entry, ...first.entry };
    else words.set(keyOf(noun) || noun, { entry: { ...first?.entry, ...entry }, noun, letters });
  }
  return [...words.values()];
}

/** Pupils' names among the words. A word processor capitalises every line, so mostly nouns are all nouns. */
function namesIn(words: PackWord[], lexicon: readonly WordEntry[]): PackWord[] {
  const capitalised = words.filter(({ noun }) => /^\p{Lu}/u.test(noun));
  const names = capitalised.filter(({ letters }) => FIRST_NAMES.includes(letters));
  if (names.length === 0) return names;
  const common = new Set(lexicon.map(({ word }) => word));
  const isNoun = ({ noun }: PackWord) => common.has(noun.toLowerCase()) || pictureOf(noun);
  const nouns = capitalised.filter((word) => !names.includes(word) && isNoun(word));
  return 2 * nouns.length > capitalised.length ? [] : names;
}

/** The words of a list. French ones take the built-in pictures, and the clues that a child can read. */
export async function packWords(
  given: readonly RequestWord[],
  { grade, language, pictures }: PackSettings,
): Promise<PackWord[]> {
  const words = await readWords(given, language);
  if (!isFrench(language)) return words;
  const order = GRADE_ORDER[grade ?? "cm1"];
  const lexicon = (await lexiconOf(undefined)) as readonly WordEntry[];
  const names = namesIn(words, lexicon);
  const isFunctionWord = ({ entry }: PackWord) =>
    !entry.label && FUNCTION_WORDS.test(entry.word.trim());
  const nouns = words.filter((word) => !names.includes(word) && !isFunctionWord(word));

  // A name's clue is general knowledge, which a child lacks.
  const known = lexicon.filter(
    ({ word, level = 1 }) =>
      Number(level) <= (order < GRADE_ORDER.cm1 || /^\p{Lu}/u.test(word) ? 2 : 3),
  );
  const clued = withClues(
    nouns.map(({ entry }) => entry),
    known,
    { language },
  );
  nouns.forEach((word, index) => (word.entry = clued[index] as WordEntry));

  if (pictures === false) return words;
  const taken = new Set(words.map(({ entry }) => entry.picture));
  // A drawing goes to the word that it is of, before a plural or another name for it.
  for (const word of nouns.sort((a, b) => a.noun.length - b.noun.length)) {
    const picture = word.entry.picture ? undefined : pictureOf(word.noun);
    if (!picture || taken.has(picture)) continue;
    taken.add(picture);
    if (pictures ?? order <= GRADE_ORDER.cp) word.entry = { ...word.entry, picture };
    else word.sparePicture = picture;
  }
  return words;
}
