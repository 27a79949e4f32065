// The language of the command's messages. No data depends on it.
import { isFrench } from "../language.js";

/** Something said to a person, in each language that the command speaks. */
export type Message = { en: string; fr: string };

/** The last `--language`. Commander's own errors need it before commander has parsed. */
function askedFor(words: readonly string[]): string | undefined {
  let tag: string | undefined;
  for (const [index, word] of words.entries()) {
    if (word === "--") break;
    if (word === "--language") tag = words[index + 1] ?? tag;
    else if (word.startsWith("--language=")) tag = word.slice("--language=".length);
  }
  return tag;
}

function locale(): string {
  // Intl reads these too, but stops at one that is empty, where POSIX goes on to the next.
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Intl's other services take over 10 ms to start.
  const name = LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale;
  return name.replace(/[.@].*/, "");
}

export const LANGUAGE: keyof Message = isFrench(askedFor(process.argv.slice(2)) ?? locale())
  ? "fr"
  : "en";

export function inLanguage(message: Message): string {
  return message[LANGUAGE];
}

/** A message that is put together in the same way in both languages. */
export function inBoth(write: (language: keyof Message) => string): Message {
  return { en: write("en"), fr: write("fr") };
}

/** A name, which needs no translation, or a message. */
export type Place = string | Message;

export function named(place: Place): Message {
  return typeof place === "string" ? inBoth(() => place) : place;
}

/** `place: message`. */
export function at(place: Place, message: Message): Message {
  const { en, fr } = named(place);
  return { en: `${en}: ${message.en}`, fr: `${fr} : ${message.fr}` };
}

export function joined(parts: readonly Place[], separator: Place): Message {
  return inBoth((language) =>
    parts.map((part) => named(part)[language]).join(named(separator)[language]),
  );
}

export function lineNumber(line: number): Message {
  return { en: `line ${line}`, fr: `ligne ${line}` };
}

/** `0 grille`, `1 grille`, `2 000 grilles`. */
export function countedFr(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, "\u202F")} ${count < 2 ? one : many}`;
}
