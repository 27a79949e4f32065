// An address holds all that makes its puzzle, seed included, so the server stores nothing.
import { messageFor, PuzzleGenerationError, randomSeed } from "@mots/engine";
import { redirect } from "next/navigation";
import { makeFromLexicon } from "./makers/lexicon";
import { makeFromList } from "./makers/list";
import type { Made, Problem } from "./makers/made";
import { makeSudoku } from "./makers/sudoku";
import { toQuery, wholeNumber, type Fields } from "./query";

const MAKERS = { "/": makeFromList, "/sudoku": makeSudoku, "/mots-croises": makeFromLexicon };

export type PuzzlePage = keyof typeof MAKERS;

/** A puzzle, with the address of its page and of its PDF. */
export type Located = Made & { address: string; pdf: string };

/** The puzzle that a form or an address describes. Without `graine`, it is a new one. */
export async function makePuzzle(page: PuzzlePage, asked: Fields): Promise<Located | Problem> {
  if (!Object.hasOwn(MAKERS, page)) return { problem: "Cette page ne crée pas de grille." };
  try {
    const graine = wholeNumber(asked.graine) ?? randomSeed();
    const made = await MAKERS[page](asked, graine);
    if ("problem" in made) return made;
    const query = toQuery({ ...made.fields, graine });
    return { ...made, address: `${page}?${query}`, pdf: `${page.replace(/\/$/, "")}/pdf?${query}` };
  } catch (error) {
    // Next.js hides the message of whatever a server action throws, so the problem is returned.
    if (error instanceof PuzzleGenerationError) return { problem: messageFor(error, "fr") };
    throw error;
  }
}

/** The same for a page. A new puzzle moves to its own address, so that a reload keeps it. */
export async function puzzleOfPage(page: PuzzlePage, asked: Fields) {
  const made = await makePuzzle(page, asked);
  if ("address" in made && wholeNumber(asked.graine) === undefined) redirect(made.address);
  return made;
}
