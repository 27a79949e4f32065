// Readers of flag values. The library checks their ranges.
import { InvalidArgumentError, Option } from "commander";

export function whole(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function decimal(text: string): number {
  if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(",", "."));
  throw new InvalidArgumentError("Give a number.");
}

/** Digits stay text, since a seed may be longer than a safe integer. `random` is no seed. */
export function seed(text: string): string {
  if (text === "random") return String(crypto.getRandomValues(new Uint32Array(1))[0] || 1);
  if (/^\d+$/.test(text)) return text;
  throw new InvalidArgumentError("Give a whole number, or random.");
}

export function choice<T extends string | number>(choices: readonly T[]): (text: string) => T {
  // Accents and case are forgiven: "Géant" is geant.
  const plain = (text: string): string =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return (text) => {
    const chosen = choices.find((candidate) => plain(String(candidate)) === plain(text));
    if (chosen !== undefined) return chosen;
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  };
}

/** A flag that takes one of `choices`, and lists them in its help. */
export function choiceOption(
  flags: string,
  description: string,
  choices: readonly (string | number)[],
): Option {
  return new Option(flags, `${description}: ${choices.join(", ")}`).argParser(choice(choices));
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
      throw new InvalidArgumentError("Give NAME=number.");
    return [readName(name), decimal(value)];
  };
}

/** The end of a command's help. */
export function example(...commands: string[]): string {
  return `\nExample:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}
