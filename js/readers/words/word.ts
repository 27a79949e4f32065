// From an entry as typed to the word that is hidden.
import { hasLetter } from "./spelling.js";

const WRAPPED = /^(?:"(.*)"|'(.*)'|«(.*)»|“(.*)”|\*\*(.*)\*\*|__(.*)__|\*(.*)\*|`(.*)`)$/;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
// The feminine and plural endings that are no words themselves.
const SUFFIX = "(?:e|s|x|es|euse|trice|rice|ive|ienne|enne|esse)";
const SHORT_SUFFIX = "(?:ne|le|te|se|ve|ère|ale|aux)";
const ENDING = new RegExp(
  `(?<=\\p{L}{2})(?:(?: ?[,/] ?| )[-–]\\p{Ll}{1,6}|(?:, ?| ?[/·] ?)${SUFFIX}|(?<=\\p{L}{4})[/·]${SHORT_SUFFIX}){1,3}$`,
  "u",
);
const LONE_ENDING = new RegExp(`^(?:[-–]\\p{Ll}{1,6}|(?![sx]$|es$)${SUFFIX})$`, "u");

/** Text without the quotation marks or Markdown emphasis around it. */
export function unwrap(text: string): string {
  const inner = WRAPPED.exec(text)?.slice(1).join("");
  return inner === undefined || /\*\*|»/.test(inner) ? text : inner.trim();
}

/** Whether a cell is the ending of the word before it, as in `heureux, -euse`. */
export function isEnding(cell: string, word: string): boolean {
  return LONE_ENDING.test(cell) && /^\p{L}.*\p{L}{2}$/u.test(word.slice(-60).trim());
}

/** An entry without its notes: brackets, endings and stars. */
export function headword(typed: string): string {
  if (!/[([,/·*★]| [-–]/.test(typed)) return typed;
  const bare = typed.replace(BRACKETS, "").replace(/ {2,}/g, " ").trim();
  if (!hasLetter(bare)) return typed;
  return unwrap(bare)
    .replace(/(?<=\p{L}) ?[*★]{1,3}$/u, "")
    .replace(ENDING, "")
    .replace(/(?<=\p{L}['’]) /u, "");
}
