import { generatePuzzle, messageFor, normalizeWord, readWordLists } from "@mots/engine";
import {
  generateCrissCross,
  generateFillIn,
  generateSplitWords,
  type SplitWords,
} from "@mots/engine/crossword";
import { DIFFICULTIES, GRADES, keyOf, LIST_GAMES } from "../labels";
import { toQuery, type Fields } from "../query";
import type { Made, Problem } from "./made";

/** What fits on a worksheet. It also bounds the work that a visitor can ask for. */
const MAX_WORDS = 60;
/** The list travels in the address, which servers limit. */
const MAX_QUERY_LENGTH = 5000;

/** Mots coupés leave out a word that cannot be cut, and take twelve at most. */
function leftOut(words: { word: string }[], { pairs }: SplitWords): string[] {
  const used = new Set(pairs.map(({ word }) => normalizeWord(word)));
  const unused = words.map(({ word }) => word).filter((word) => !used.has(normalizeWord(word)));
  return unused.length > 0 ? [`Ce jeu laisse de côté : ${unused.join(", ")}.`] : [];
}

export async function makeFromList(asked: Fields, seed: number): Promise<Made | Problem> {
  const mots = String(asked.mots ?? "").replaceAll("\r\n", "\n");
  const { lists, skipped, doubts } = readWordLists(mots);
  const words = lists.flatMap(({ entries }) =>
    entries.map(({ word, label, clue }) => ({ word, label, clue })),
  );
  if (words.length > MAX_WORDS) {
    const details = { field: "words", actual: words.length, limit: MAX_WORDS };
    return { problem: messageFor({ code: "LIMIT_EXCEEDED", details }, "fr") };
  }
  if (toQuery({ mots }).length > MAX_QUERY_LENGTH) {
    return { problem: "Ce texte est trop long. Raccourcissez les définitions." };
  }
  const jeu = keyOf(LIST_GAMES, asked.jeu) ?? "meles";
  const difficulty = keyOf(DIFFICULTIES, asked.difficulte) ?? "facile";
  const grade = keyOf(GRADES, asked.classe);
  const puzzle = await {
    meles: () => generatePuzzle({ words, difficulty, grade, seed }),
    croises: () => generateCrissCross({ words, seed }),
    cases: () => generateFillIn({ words, seed }),
    coupes: () => generateSplitWords({ words, seed }),
  }[jeu]();
  // The game accepts a word that reads inside another, so that needs no notice.
  const warnings = ("warnings" in puzzle ? puzzle.warnings : []).filter(
    ({ code }) => code !== "SUBSTRING_AMBIGUITY",
  );
  const notices = [...skipped, ...doubts, ...warnings].map((note) => messageFor(note, "fr"));
  return {
    puzzle,
    fields: { jeu, mots, difficulte: difficulty, classe: grade },
    title: lists.length === 1 ? lists[0]?.title : undefined,
    notices: "pairs" in puzzle ? [...notices, ...leftOut(words, puzzle)] : notices,
  };
}
