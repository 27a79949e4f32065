// What the library found, in French. `messageFor` words it, and this adds what only the command knows.
import { messageFor, type PuzzleErrorDetails } from "@mots/engine";
import type { PrintWarning } from "@mots/engine/print";
import { LANGUAGE } from "./language.js";

/** An error, a failure of a run, a finding or a warning. */
export type Problem = {
  code: string;
  message: string;
  details?: PuzzleErrorDetails;
  words?: string[];
  pages?: number[];
  fitsWith?: PrintWarning["fitsWith"];
};

/** The reasons and findings whose wording may leave out the cause or the remedy. */
// oxfmt-ignore
const VAGUE = new Set([
  "type", "value", "conflict", "malformed", "unknown-rule", "attempts", "internal",
  "MALFORMED", "MALFORMED_PUZZLE", "LONE_LETTER", "DISCONNECTED", "WRONG_CLUE_CELL", "NARROW_MARGIN",
]);

/** The options whose wrong values `messageFor` explains in full. */
const EXPLAINED = /^(?:logo|font|boldFont|isbn|url|shape|mysteryWord|variant)$/;

/** A library's sentence, to follow a colon. */
function uncapitalised(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}

/** Why a reader skipped a line or doubts it. */
export function noteInFrench(reason: string): string {
  // An English run does not load the wordings.
  return LANGUAGE === "fr" ? uncapitalised(messageFor({ reason }, "fr")) : "";
}

/** The mistakes of flags that `messageFor` would misname. Options here are turned into flags. */
function ownWording({ reason, field, pairedWith, words }: PuzzleErrorDetails) {
  const word = `« ${words?.[0]} »`;
  if (pairedWith) return `${field} et ${pairedWith} vont ensemble : donnez les deux.`;
  switch (`${reason} ${field}`) {
    case "conflict maxSize":
      return "maxSize ne peut pas être plus petit que size.";
    case "conflict ban":
      return words && `${word} est à la fois à placer et interdit par ban.`;
    case "value keep":
      return words && `${word}, donné à keep, n’est pas un mot de cette grille.`;
    case "type clueColumn":
      return "ce fichier n’a pas de colonne de définitions. Retirez clueColumn.";
    default:
      return undefined;
  }
}

/** A remedy that `messageFor` lacks, since only the command has it. */
function remedyOf({ code, details, pages, fitsWith }: Problem): string | undefined {
  if (fitsWith) {
    const { paper, perPage } = fitsWith;
    return `Tout tiendrait avec --paper ${paper}${perPage ? ` --per-page ${perPage}` : ""}.`;
  }
  if (pages && code === "MISSING_CLUE")
    return "Ses lettres mélangées en tiennent lieu. Dans un fichier, écrivez « mot : définition ».";
  return details?.reason === "page"
    ? "Sinon, réduisez la grille ou changez de --paper."
    : undefined;
}

/** What the library's English says, less its place. */
function englishOf({ message, details: { fault, path } = {} }: Problem): string {
  if (typeof fault === "string") return fault;
  return typeof path === "string" ? message.replace(`At ${path}: `, "") : message;
}

/**
 * A problem in French, with no place before it. `flagOf` gives the flag that sets an option, if one
 * does. The English follows where the French alone would not tell what to do.
 */
export function inFrench(problem: Problem, flagOf: (option: string) => string | undefined): string {
  const { code, words, details: { line: _line, path: _path, ...details } = {} } = problem;
  // The word at fault is named, so its index in a flag's list would add nothing.
  const listed = /^(\w+)\[\d+\]$/.exec(details.field ?? "")?.[1];
  if (listed && details.words && flagOf(listed)) details.field = listed;
  const { reason = code, field = "", related = [] } = details;
  const options = [...new Set([field, ...related])].filter(flagOf);
  // Text in quotes is the user's own.
  const names = new RegExp(
    String.raw`« .*? »|"[^"]*"|(?<![\p{L}-])(?:${options.join("|")})(?![\p{L}-])`,
    "gu",
  );
  const flagged = (text: string): string => text.replace(names, (name) => flagOf(name) ?? name);

  const own = ownWording(details);
  if (own) return flagged(own);
  const worded = uncapitalised(messageFor({ code, words, details }, "fr"));
  const [sentence, english] = [flagged(worded), flagged(englishOf(problem))];
  // Only the general wordings name their option.
  const isExplained = EXPLAINED.test(field) && !worded.includes(` ${field} `);
  if (VAGUE.has(reason) && !isExplained && !details.choices)
    return `${sentence} En anglais : ${english}`;
  const remedy = remedyOf(problem);
  if (remedy) return `${sentence} ${remedy}`;
  // The remedies of `messageFor` name no option. A theme is a bank too, but not that of `--bank`.
  const flags = options
    .flatMap((option) => (option !== "bank" && flagOf(option)) || [])
    .filter((flag) => english.includes(flag) && !sentence.includes(flag));
  return flags.length === 0 ? sentence : `${sentence} Voir ${flags.join(", ")}.`;
}
