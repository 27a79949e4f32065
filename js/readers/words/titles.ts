import { hasLetter } from "./entry.js";

const HEADING =
  /^(?:(?:ma |la )?listes? |(?:les |mes )?mots (?:de |du |des |à |pour |sur |m[êe]l[ée]s|cach[ée]s|invariables|outils)|vocabulaire |th[èe]me |dict[ée]e |word list|(?:spelling|vocabulary|sight) (?:words|list)|lista de )/i;
const NUMBERED_HEADING =
  /^(?:liste|semaine|le[çc]on|s[ée]rie|p[ée]riode|list|week|unit) ?(?:n[°o] ?)?\d/i;

/** Whether a line starts with a capital. */
export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** Whether a line reads as the title of a word list: `Liste CE2`, `Semaine 3`, `Animaux :`. */
export function readsAsTitle(text: string): boolean {
  if (text.endsWith(":") || NUMBERED_HEADING.test(text)) return true;
  return isCapitalised(text) && HEADING.test(text);
}

/** Whether a line is a comment or a Markdown heading. `#N/A` and a column named `#` are not. */
export function isComment(text: string): boolean {
  return /^(?:\/\/|#(?! *[;,\t|]|\d|[A-Z/0]{3,}[!?]?(?:$|[;,\t])))/.test(text);
}

/** Whether a line only draws a rule, under a title or in a Markdown table. */
export function isRule(text: string): boolean {
  return /[-=_─]{3}/.test(text) && !hasLetter(text) && !/\d/.test(text);
}
