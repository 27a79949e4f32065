// A week's worksheets from one list: four kinds of puzzle, and their keys.
import { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "../errors.js";
import { optionalSignal } from "../facade/abort.js";
import type { PuzzleOf } from "../kinds/index.js";
import { checkArray, checkOptions, mustBe, optionalFlag, overLimit } from "../options.js";
import type { RequestWord } from "../pictures/types.js";
import { isLowerCase } from "../pupil.js";
import { seedsOf } from "../run/seeds.js";
import { resolveSeed, type Seed } from "../seed.js";
import { PDF_OPTIONS } from "./option-names.js";
import { PACK_KINDS, type PackKind } from "./pack-puzzles.js";
import { sheetsOf } from "./pack-sheets.js";
import { packWords } from "./pack-words.js";
import { checkPrintOptions, renderPdf } from "./render.js";
import type { PdfOptions } from "./types.js";

/** What `makePack` takes. The keys come last by default. */
export type PackOptions = PdfOptions & {
  /** Every puzzle uses them all, if it can. A long list takes several sheets of each kind. */
  words: readonly RequestWord[];
  /** The same options and seed give the same pack. Random by default. */
  seed?: Seed | undefined;
  /** Gives French words the built-in pictures, as by default for `maternelle` and `cp`. */
  pictures?: boolean | undefined;
};

/** Words that one kind of puzzle does without, and why. `messageFor` words it. */
export type LeftOut = {
  kind: PackKind;
  words: string[];
  /** Present if the sheet that would have held them is left out too. */
  whole?: true;
  code: PuzzleErrorCode;
  message: string;
  details: PuzzleErrorDetails;
};

/** A pack, with what its list could not make. */
export type Pack = {
  pdf: Uint8Array<ArrayBuffer>;
  /** In the order of their sheets. */
  puzzles: PuzzleOf<PackKind>[];
  leftOut: LeftOut[];
  seed: number;
};

const MAX_WORDS = 200;

/**
 * Makes a word search, a crossword, mots casés and mots coupés from one list, and prints them.
 * @example const { pdf, leftOut } = await makePack({ words, grade: "cp" })
 */
export async function makePack(options: PackOptions): Promise<Pack> {
  const checked = checkOptions(options, [...PDF_OPTIONS, "words", "seed", "pictures"]);
  const { words: given, seed: givenSeed, pictures, ...pages } = checked;
  const words = Array.from(checkArray("words", given as readonly RequestWord[]));
  if (words.length > MAX_WORDS) throw overLimit("words", words.length, MAX_WORDS, "entries");
  if (words.length === 0)
    throw new PuzzleGenerationError("EMPTY_WORD_LIST", "words is empty. Give a list of words.");
  await checkPrintOptions(pages);
  if (pages.list != null)
    throw mustBe("list", "left out, since each sheet has its own", pages.list);
  const seed = resolveSeed(givenSeed);
  const seeds = seedsOf({ seed });
  const { grade, language } = pages;
  const [puzzles, leftOut]: [Pack["puzzles"], LeftOut[]] = [[], []];
  const shared = {
    grade,
    language,
    pictures: optionalFlag("pictures", pictures),
    signal: optionalSignal(pages.signal),
    isLowerCase: isLowerCase(pages),
    earlier: puzzles,
  };
  const list = await packWords(words, shared);
  for (const [position, kind] of PACK_KINDS.entries()) {
    const seedAt = (sheet: number) => seeds.at(position + PACK_KINDS.length * sheet);
    const made = await sheetsOf(kind, list, shared, seedAt);
    puzzles.push(...made.puzzles);
    leftOut.push(...made.leftOut);
  }
  const [first] = leftOut;
  if (puzzles.length === 0 && first)
    throw new PuzzleGenerationError(first.code, first.message, first.details);
  const pdf = await renderPdf(puzzles, { ...pages, answerKey: pages.answerKey ?? "end" });
  return { pdf, puzzles, leftOut, seed };
}
