// Commander's own errors in French. It has no translations, so its sentences are matched.
import { inLanguage, type Message } from "./language.js";
import { oneLine } from "./printable.js";

export const HELP_HINT: Message = {
  en: "Add --help for the options and an example.",
  fr: "Ajoutez --help pour voir les options et un exemple (en anglais).",
};

const ARGUMENTS: Record<string, string> = {
  file: "le nom du fichier",
  files: "le nom d’un fichier",
  grid: "le fichier de la grille",
  seed: "la graine",
};

/** `--count`, of `-n, --count <number>`. */
const flag = (usage = ""): string => /--[\w-]+/.exec(usage)?.[0] ?? usage;
const quoted = (text = ""): string => `« ${oneLine(text)} »`;
const argument = (name = ""): string => ARGUMENTS[name] ?? `l’argument ${name}`;

const SENTENCES: [english: RegExp, french: (...parts: (string | undefined)[]) => string][] = [
  [
    /^option '(.+?)' argument '(.*)' is invalid\. (.*)$/s,
    (usage, value, advice) => `${quoted(value)} ne convient pas pour ${flag(usage)}. ${advice}`,
  ],
  [
    /^command-argument value '(.*)' is invalid for argument '(\w+)'\. (.*)$/s,
    (value, name, advice) => `${quoted(value)} ne convient pas pour ${argument(name)}. ${advice}`,
  ],
  [/^missing required argument '(\w+)'$/, (name) => `il manque ${argument(name)}.`],
  [/^option '(.+)' argument missing$/, (usage) => `il manque une valeur après ${flag(usage)}.`],
  [/^required option '(.+)' not specified$/, (usage) => `il manque l’option ${flag(usage)}.`],
  [
    /^option '(.+)' cannot be used with option '(.+)'$/,
    (one, other) => `${flag(one)} et ${flag(other)} ne vont pas ensemble. Retirez l’une des deux.`,
  ],
  [/^unknown option '(.*)'$/s, (name) => `l’option ${quoted(name)} n’existe pas.`],
  [/^unknown command '(.*)'$/s, (name) => `la commande ${quoted(name)} n’existe pas.`],
  [
    /^too many arguments.*?\. Expected (\d+) arguments? but got (\d+)\.$/,
    (most, given) =>
      most === "0"
        ? "cette commande ne prend que des options, qui commencent par un tiret."
        : `trop d’arguments : cette commande en prend ${most}, et non ${given}.`,
  ],
];

function inFrench(text: string): string {
  const [, error = "", similar] =
    /^error: (.*?)(?:\n\(Did you mean (?:one of )?([^\n]*)\?\))?\n$/s.exec(text) ?? [];
  const question = similar ? ` Vouliez-vous dire ${similar.replace(/, (?!.*,)/, " ou ")} ?` : "";
  for (const [english, french] of SENTENCES) {
    const match = english.exec(error);
    if (match) return `mots : ${french(...match.slice(1))}${question}\n`;
  }
  return text;
}

/** An error as commander wrote it, in the language of the messages. */
export function usageError(text: string): string {
  return inLanguage({ en: text, fr: inFrench(text) });
}
