// Errors, findings and notes in words for a site's visitors, made from their data alone.
import type { Language } from "./generated/common.js";
import { languageOf } from "./language.js";
import { ERRORS } from "./messages/errors.js";
import { FINDINGS } from "./messages/findings.js";
import { FILE_FAULTS, NOTES } from "./messages/notes.js";
import { phrase, type Facts, type Wording } from "./messages/phrase.js";
import { BY_REASON } from "./messages/reasons.js";
import { whyUncut } from "./messages/uncut.js";
import { isRecord } from "./options.js";
import { REASONS, type Reason } from "./readers/words/notes.js";

/** A language of the pages, with or without a region. */
export type MessageLanguage = Language | `${Language}-${string}`;

const UNEXPECTED: Wording = {
  fr: "Un problème inattendu est survenu. Réessayez.",
  en: "Something unexpected went wrong. Try again.",
  pt: "Ocorreu um problema inesperado. Tente novamente.",
  es: "Ha ocurrido un problema inesperado. Inténtelo de nuevo.",
  de: "Ein unerwartetes Problem ist aufgetreten. Versuchen Sie es erneut.",
};

const AT_LINE: Wording[] = [
  {
    fr: "Ligne {line} ({text}) : {message}",
    en: "Line {line} ({text}): {message}",
    pt: "Linha {line} ({text}): {message}",
    es: "Línea {line} ({text}): {message}",
    de: "Zeile {line} ({text}): {message}",
  },
  {
    fr: "Ligne {line} : {message}",
    en: "Line {line}: {message}",
    pt: "Linha {line}: {message}",
    es: "Línea {line}: {message}",
    de: "Zeile {line}: {message}",
  },
  {
    fr: "À l’endroit {path} : {message}",
    en: "At {path}: {message}",
    pt: "Em {path}: {message}",
    es: "En {path}: {message}",
    de: "Bei {path}: {message}",
  },
  { fr: "{message}", en: "{message}", pt: "{message}", es: "{message}", de: "{message}" },
];

const lookUp = (table: Record<string, Wording[]>, key: unknown): Wording[] | undefined =>
  typeof key === "string" && Object.hasOwn(table, key) ? table[key] : undefined;

function wordingsOf({ code, reason }: Facts): readonly Wording[] | undefined {
  const ofError = lookUp(ERRORS, code);
  if (ofError) return [...FILE_FAULTS, ...(lookUp(BY_REASON, reason) ?? []), ...ofError];
  const note = (Object.keys(REASONS) as Reason[]).find((name) => REASONS[name] === reason);
  return lookUp(FINDINGS, code) ?? (note && [NOTES[note]]);
}

/** The texts, numbers and lists of them that `source` holds. Nothing else can be worded. */
function factsOf(source: unknown): Facts {
  const isPlain = (value: unknown) => typeof value === "string" || typeof value === "number";
  const isFact = (value: unknown) =>
    isPlain(value) || (Array.isArray(value) && value.every(isPlain));
  const members = typeof source === "object" && source ? Object.entries(source) : [];
  return Object.fromEntries(members.filter(([, value]) => isFact(value)));
}

/**
 * What to tell a visitor about an error, a batch's failure, a finding of a report, a warning, or a
 * line that a reader skipped or doubts. Anything else gets a general apology, so it is safe in a
 * `catch`. The result is plain text, and may hold the visitor's own words.
 * @example messageFor(error, "fr") // "Chaque mot doit avoir au moins deux lettres. À corriger : « x »."
 */
export function messageFor(problem: unknown, language: MessageLanguage = "fr"): string {
  const chosen = languageOf(language ?? "fr");
  const given: Facts = Object(problem);
  const errors = isRecord(given.report) ? given.report.errors : undefined;
  const subject: Facts = Array.isArray(errors) ? Object(errors[0]) : given;
  const facts = { ...factsOf(subject), ...factsOf(subject.details), code: subject.code };
  const wordings = wordingsOf(facts);
  // Another library's error may have a `path` or a `line` too, which a visitor must not see.
  if (!wordings) return UNEXPECTED[chosen];
  const message = phrase(wordings, { ...facts, why: whyUncut(facts, chosen) }, chosen);
  return phrase(AT_LINE, { ...facts, message }, chosen);
}
