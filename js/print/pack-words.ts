// A teacher's list as a pack uses it: each word once, with the clue and the picture that suit it.
import type { WordEntry } from "../generated/common.js";
import { GRADE_ORDER, type GradeSlug } from "../generated/wordsearch.js";
import { isFrench } from "../language.js";
import { isRecord, mustBe } from "../options.js";
import { splitEntry } from "../pictures/entry.js";
import { PICTURE_WORDS, pictureOf } from "../pictures/set.js";
import type { RequestWord } from "../pictures/types.js";
import { nounOf } from "../sources/articles.js";
import { hasClue } from "../sources/entry.js";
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
  /** The picture that it would have, on a sheet that needs one. */
  sparePicture?: string | undefined;
};

/** These go before a noun as an article does. A request keeps them, since stored seeds rest on it. */
const DETERMINER =
  /^(?:m(?:on|a|es)|t(?:on|a|es)|s(?:on|a|es)|ces?|cet(?:te)?|[nv]o(?:tre|s)|leurs?) (?=\S{2,}$)/iu;
/** On their own, these are words of grammar, and not the nouns that the lexicon defines. */
const FUNCTION_WORDS = /^(?:une?|est|as|son|ton|car|pas|vers|sous|mais|puis|bien|entre|avions)$/i;

/** A word without its case or its punctuation. */
export const keyOf = (noun: string): string =>
  noun
    .normalize()
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The same without its accents, as a crossword holds it. */
export const lettersOf = (noun: string): string =>
  keyOf(noun).normalize("NFD").replace(/\p{M}/gu, "");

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
    const first = words.get(keyOf(noun) || noun);
    if (first) first.entry = { ...entry, ...first.entry };
    else words.set(keyOf(noun) || noun, { entry, noun });
  }
  return [...words.values()];
}

/**
 * The words that are names, so that Pierre is not given a stone. A word processor capitalises every
 * line, so a list all in that form is of names only if many are no common word.
 */
function namesIn(words: PackWord[], lexicon: readonly WordEntry[]): PackWord[] {
  const capitalised = words.filter(({ noun }) => /^\p{Lu}/u.test(noun));
  if (2 * capitalised.length <= words.length)
    return capitalised.filter((word) => word !== words[0] && /\p{Ll}/u.test(word.noun));
  const common = new Set(
    lexicon.flatMap(({ word }) => (/^\p{Ll}/u.test(word) ? lettersOf(word) : [])),
  );
  const unknown = capitalised.filter(
    ({ noun }) => !common.has(lettersOf(noun)) && !pictureOf(noun),
  );
  return 3 * unknown.length >= capitalised.length ? capitalised : [];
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

  const known = lexicon.filter(
    ({ level = 1 }) => Number(level) <= (order < GRADE_ORDER.cm1 ? 2 : 3),
  );
  const knownNames = known.filter(
    ({ word, level = 1 }) => Number(level) <= 2 && /^\p{Lu}/u.test(word),
  );
  for (const [group, entries] of [
    [nouns, known],
    [names, knownNames],
  ] as const) {
    const bare = group.filter(({ entry }) => !hasClue(entry));
    const clued = withClues(
      bare.map(({ entry }) => entry),
      entries,
      { language },
    );
    bare.forEach((word, index) => (word.entry = clued[index] as WordEntry));
  }

  if (pictures === false) return words;
  const taken = new Set(words.map(({ entry }) => entry.picture));
  // A drawing goes to the word that it is of, before a plural or another name for it.
  const candidates = [...nouns, ...names.filter(({ noun }) => PICTURE_WORDS.includes(noun))];
  for (const word of candidates.sort((a, b) => a.noun.length - b.noun.length)) {
    const picture = word.entry.picture ? undefined : pictureOf(word.noun);
    if (!picture || taken.has(picture)) continue;
    taken.add(picture);
    if (pictures ?? order <= GRADE_ORDER.cp) word.entry = { ...word.entry, picture };
    else word.sparePicture = picture;
  }
  return words;
}
