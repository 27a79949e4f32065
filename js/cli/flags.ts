// Readers of flag values. The library checks their ranges.
import { InvalidArgumentError, Option } from "commander";
import { inLanguage, type Message } from "./language.js";

/** The error for a value that a flag cannot take. */
export function invalidValue(advice: Message): InvalidArgumentError {
  return new InvalidArgumentError(inLanguage(advice));
}

export function whole(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw invalidValue({ en: "Give a whole number.", fr: "Donnez un nombre entier." });
}

export function decimal(text: string): number {
  if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(",", "."));
  throw invalidValue({ en: "Give a number.", fr: "Donnez un nombre." });
}

/** Digits stay text, since a seed may be longer than a safe integer. `random` is no seed. */
export function seed(text: string): string {
  if (text === "random") return String(crypto.getRandomValues(new Uint32Array(1))[0] || 1);
  if (/^\d+$/.test(text)) return text;
  throw invalidValue({
    en: "Give a whole number, or random.",
    fr: "Donnez un nombre entier, ou random.",
  });
}

/** Other names for a flag's choices, in lower case and without accents. */
export type Aliases<T> = Record<string, T>;

/** Case, accents and the marks between words are forgiven: "Géant" is geant. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("œ", "oe")
    .replace(/[\s_]/g, "-");
}

/** The choice that `text` names, if any. */
export function chosen<T extends string | number>(
  text: string,
  choices: readonly T[],
  aliases: Aliases<T> = {},
): T | undefined {
  const name = plain(text);
  if (Object.hasOwn(aliases, name)) return aliases[name];
  return choices.find((candidate) => plain(String(candidate)) === name);
}

export function choice<T extends string | number>(
  choices: readonly T[],
  aliases?: Aliases<T>,
): (text: string) => T {
  return (text) => {
    const value = chosen(text, choices, aliases);
    if (value !== undefined) return value;
    throw invalidValue({
      en: `Choose from ${choices.join(", ")}.`,
      fr: `Choisissez parmi ${choices.join(", ")}.`,
    });
  };
}

/** A flag that takes one of `choices`, and lists them in its help. */
export function choiceOption<T extends string | number>(
  flags: string,
  description: string,
  choices: readonly T[],
  aliases?: Aliases<T>,
): Option {
  return new Option(flags, `${description}: ${choices.join(", ")}`).argParser(
    choice(choices, aliases),
  );
}

/** The same for one or several of `choices`. Its value is an array. */
export function choicesOption<T extends string | number>(
  flags: string,
  description: string,
  choices: readonly T[],
  aliases?: Aliases<T>,
): Option {
  return choiceOption(flags, description, choices).argParser(listOf(choice(choices, aliases)));
}

/** A flag whose value goes by another name than its own. */
export function storedAs(name: string, option: Option): Option {
  option.attributeName = () => name;
  return option;
}

/** A flag that may be repeated. Commas are part of its value. */
export function repeated(text: string, previous: string[] = []): string[] {
  return [...previous, text];
}

/** Values separated by commas. The flag may also be repeated. */
export function listOf<T>(read: (text: string) => T): (text: string, previous?: T[]) => T[] {
  return (text, previous = []) => [
    ...previous,
    ...text.split(",").map((item) => read(item.trim())),
  ];
}

/** A `NAME=number` pair. */
export function pair<T>(readName: (text: string) => T): (text: string) => [T, number] {
  return (text) => {
    const [name = "", value, extra] = text.split(/[=:]/);
    if (value === undefined || extra !== undefined)
      throw invalidValue({ en: "Give NAME=number.", fr: "Écrivez NOM=nombre." });
    return [readName(name), decimal(value)];
  };
}

/** The end of a command's help. */
export function example(...commands: string[]): string {
  return `\nExample:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}

/** The flags among `names` that were given. */
export function pick<T extends object, Name extends keyof T>(
  flags: T,
  names: readonly Name[],
): Pick<T, Name> {
  const given = names.filter((name) => flags[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, flags[name]])) as Pick<T, Name>;
}
