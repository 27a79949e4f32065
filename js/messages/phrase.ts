// Fills a wording's placeholders with facts.
import { LANGUAGES, type Language } from "../generated/common.js";

export type Facts = Record<string, unknown>;

/** One way to say something, in every language of the pages. It serves if `when` holds and each `{name}` in it is a known fact. */
export type Wording = Record<Language, string> & { when?: (facts: Facts) => boolean };

export const MOST_LISTED = 8;
const LONGEST_QUOTE = 40;
const PLACEHOLDER = /\{(\w+)\}/g;

const QUOTES: Record<Language, [open: string, close: string]> = {
  fr: ["« ", " »"],
  en: ["“", "”"],
  pt: ["“", "”"],
  es: ["«", "»"],
  de: ["„", "“"],
};

/** Facts that are a user's own text. */
const QUOTED = new Set(["words", "text", "character"]);
/** Facts that count from 0, where people count from 1. */
const FROM_ZERO = new Set(["row", "col"]);

function shortened(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE + 2).replace(/\p{Cc}/gu, "\uFFFD")];
  const ellipsis = characters.length > LONGEST_QUOTE ? "…" : "";
  return characters.slice(0, LONGEST_QUOTE).join("") + ellipsis;
}

function show(name: string, value: unknown, language: Language): string | undefined {
  if (typeof value === "number") {
    return (value + Number(FROM_ZERO.has(name))).toLocaleString(language);
  }
  if (typeof value === "string") {
    if (name === "message" || name === "why") return value;
    if (!QUOTED.has(name)) return shortened(value);
    return QUOTES[language].join(shortened(value));
  }
  if (!Array.isArray(value) || value.length === 0) return undefined;
  const listed = value.slice(0, MOST_LISTED).map((item) => show(name, item, language));
  return listed.join(", ") + (value.length > MOST_LISTED ? "…" : "");
}

/** The first of `wordings` that serves. The last one needs no fact. */
export function phrase(wordings: readonly Wording[], facts: Facts, language: Language): string {
  const fact = (name = "") => show(name, facts[name], language);
  const serves = ({ when, [language]: text }: Wording): boolean =>
    (when?.(facts) ?? true) && [...text.matchAll(PLACEHOLDER)].every(([, name]) => fact(name));
  const text = wordings.find(serves)?.[language] ?? "";
  return text.replace(PLACEHOLDER, (_, name: string) => fact(name) ?? "").replaceAll("….", "…");
}

/** A test that a fact has this value. */
export function is(name: string, value: unknown): (facts: Facts) => boolean {
  return (facts) => facts[name] === value;
}

/** A wording that ends with the words at fault, and the same without them. */
export function naming(sentence: Record<Language, string>): Wording[] {
  const [named, bare] = [{ ...sentence }, { ...sentence }];
  for (const language of LANGUAGES) {
    named[language] += language === "fr" ? " : {words}." : ": {words}.";
    bare[language] += ".";
  }
  return [named, bare];
}
