import { generatePuzzle, PuzzleGenerationError, type PuzzleResult } from "@mots/engine";
import { DIFFICULTIES, GRADES, keyOf } from "./labels";
import { wholeNumber } from "./query";

/** What fits on a worksheet. It also bounds the work that a visitor can ask for. */
const MAX_WORDS = 60;

/** A puzzle and the query that makes it again, or what to tell the visitor. */
export type Outcome = { puzzle: PuzzleResult; query: string } | { problem: string };

/** Generates the puzzle that the form, or the address of its PDF, describes. */
export async function generateFromFields(fields: FormData | URLSearchParams): Promise<Outcome> {
  const words = String(fields.get("mots") ?? "")
    .split(/[\n,;]/)
    .map((word) => word.trim())
    .filter(Boolean);
  if (words.length > MAX_WORDS) {
    return { problem: `La liste compte ${words.length} mots : gardez-en ${MAX_WORDS} au plus.` };
  }
  const difficulty = keyOf(DIFFICULTIES, fields.get("difficulte")) ?? "facile";
  const grade = keyOf(GRADES, fields.get("classe"));
  try {
    const seed = wholeNumber(fields.get("graine"));
    const puzzle = await generatePuzzle({ words, difficulty, grade, seed });
    const query = new URLSearchParams({
      mots: words.join(","),
      difficulte: difficulty,
      classe: grade ?? "",
      graine: String(puzzle.seed),
    });
    return { puzzle, query: query.toString() };
  } catch (error) {
    // Next.js hides the message of whatever a server action throws, so the problem is returned.
    if (error instanceof PuzzleGenerationError) return { problem: inFrench(error) };
    throw error;
  }
}

function inFrench(error: PuzzleGenerationError): string {
  const words = (error.details.words ?? []).map((word) => `« ${word} »`).join(", ");
  switch (error.code) {
    case "EMPTY_WORD_LIST":
      return "Écrivez au moins un mot.";
    case "INVALID_WORD":
      return `Chaque mot doit avoir au moins deux lettres. À corriger : ${words}.`;
    case "PLACEMENT_FAILED":
      return `La place manque pour ${words}. Choisissez des mots plus courts ou moins nombreux.`;
    case "LIMIT_EXCEEDED":
      return "Une ligne est trop longue. Écrivez un seul mot par ligne.";
    case "TIME_BUDGET_EXCEEDED":
      return "Cette grille demande trop de temps. Retirez quelques mots.";
    default:
      throw error;
  }
}
