import { generatePuzzle, messageFor, readWordLists } from "@mots/engine";
import { generateCrissCross, generateFillIn, generateSplitWords } from "@mots/engine/crossword";
import { DIFFICULTIES, GRADES, keyOf, LIST_GAMES } from "../labels";
import { toQuery, type Fields } from "../query";
import type { Made, Problem } from "./made";

/** What fits on a worksheet. It also bounds the work that a visitor can ask for. */
const MAX_WORDS = 60;
/** The list travels in the address, which servers limit. */
const MAX_QUERY_LENGTH = 5000;

export async function makeFromList(asked: Fields, seed: number): Promise<Made | Problem> {
  const mots = String(asked.mots ?? "").replaceAll("\r\n", "\n");
  const { lists, skipped, doubts } = readWordLists(mots);
  const words = lists.flatMap(({ entries }) =>
    entries.map(({ word, label, clue }) => ({ word, label, clue })),
  );
  if (words.length > MAX_WORDS) {
    const count = words.length.toLocaleString("fr");
    return { problem: `La liste compte ${count} mots : gardez-en ${MAX_WORDS} au plus.` };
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
  return {
    puzzle,
    fields: { jeu, mots, difficulte: difficulty, classe: grade },
    title: lists.length === 1 ? lists[0]?.title : undefined,
    notices: [...skipped, ...doubts, ...warnings].map((note) => messageFor(note, "fr")),
  };
}
