import { describe } from "../../options.js";
import { gridFault, type Place } from "../fault.js";
import type { ParsedSudoku } from "./types.js";

/** What a file may say about a puzzle, besides its cells. */
export type Facts = Pick<ParsedSudoku, "seed" | "id" | "difficulty">;

/** The facts among these values. Absent and empty ones are left out. */
export function factsOf(values: Partial<Record<keyof Facts, unknown>>, place: Place): Facts {
  const { seed, id, difficulty } = values;
  const facts: Facts = {};
  if (seed != null && seed !== "") {
    facts.seed = typeof seed === "string" && /^\d+$/.test(seed) ? Number(seed) : (seed as number);
    if (!Number.isSafeInteger(facts.seed)) {
      throw gridFault(place, `the seed must be a whole number, not ${describe(seed)}.`);
    }
  }
  if ((typeof id === "string" && id !== "") || typeof id === "number") facts.id = String(id);
  const level = typeof difficulty === "string" ? difficulty.normalize("NFKC").trim() : "";
  if (level !== "") facts.difficulty = level.toLowerCase();
  return facts;
}

/** The facts that a comment gives as `seed=7` or `seed: 7`. */
export function factsOfComment(text: string, line: number): Facts {
  const [seed, id, difficulty] = [
    /\bseed ?[=:] ?(\d{1,15})\b/i,
    /\bid ?[=:] ?([^\s,;]+)/i,
    /\bdifficulty ?[=:] ?(\p{L}+)/iu,
  ].map((pattern) => pattern.exec(text)?.[1]);
  return factsOf({ seed, id, difficulty }, line);
}
