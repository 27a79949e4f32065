// Turns whatever went wrong into one message and an exit code.
import type { Option } from "commander";
import { PuzzleGenerationError } from "@mots/engine";
import { describe } from "../options.js";
import { inFrench, type Problem } from "./french.js";
import { partsOfField, placesOf } from "./input/places.js";
import {
  at,
  countedFr,
  inLanguage,
  joined,
  LANGUAGE,
  named,
  type Message,
  type Place,
} from "./language.js";
import { oneLine } from "./printable.js";

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** A failure whose message is ready to show. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: Message, exitCode: number = EXIT.usage) {
    super(inLanguage(message));
    this.exitCode = exitCode;
  }
}

/** What is wrong with a file, for `about` to say which. */
export class FileFault extends Error {
  readonly wording: Message;

  constructor(wording: Message) {
    super(wording.en);
    this.wording = wording;
  }
}

const NOT_A_FOLDER: Message = {
  en: "part of this path is a file, not a folder.",
  fr: "une partie de ce chemin est un fichier, et non un dossier.",
};

/** Where there is no English, the system's own words serve. */
const SYSTEM_CAUSES: Record<string, { en?: string; fr: string; exitCode?: number }> = {
  ENOENT: {
    en: "no such file or folder.",
    fr: "ce fichier ou ce dossier n’existe pas.",
    exitCode: EXIT.usage,
  },
  EISDIR: {
    en: "this is a folder, not a file.",
    fr: "c’est un dossier, et non un fichier.",
    exitCode: EXIT.usage,
  },
  ENOTDIR: { ...NOT_A_FOLDER, exitCode: EXIT.usage },
  EEXIST: { ...NOT_A_FOLDER, exitCode: EXIT.usage },
  ENAMETOOLONG: { en: "this name is too long.", fr: "ce nom est trop long.", exitCode: EXIT.usage },
  EACCES: { en: "permission denied.", fr: "l’accès est refusé." },
  ENOSPC: { en: "the disk is full.", fr: "le disque est plein." },
  EDQUOT: { en: "the disk quota is used up.", fr: "le quota du disque est épuisé." },
  EFBIG: {
    en: "the file has reached the largest size allowed.",
    fr: "le fichier a atteint la plus grande taille permise.",
  },
  EPERM: { fr: "l’accès est refusé. Si le fichier est ouvert dans un autre programme, fermez-le." },
  EBUSY: { fr: "ce fichier est ouvert dans un autre programme. Fermez-le." },
  EROFS: { fr: "ce disque est en lecture seule." },
  EIO: { fr: "le disque ne répond pas correctement." },
  ELOOP: { fr: "les liens de ce chemin forment une boucle." },
};

export const NO_PUZZLE: Message = {
  en: "there is no puzzle here.",
  fr: "aucune grille ne s’y trouve.",
};

/** The flags of the running command, by the name of their option. */
const flagNames = new Map<string, string>();

/** Makes messages speak of these flags. */
export function nameFlagsAs(options: readonly Option[]): void {
  for (const option of options) {
    if (!option.negate && option.long) flagNames.set(option.attributeName(), option.long);
  }
}

/** The flag that sets an option, or the option's own name if the command has none. */
export function flagFor(name: string): string {
  return flagNames.get(name) ?? name;
}

function inEnglish({ message, details = {} }: Problem, hasPlace: boolean): string {
  const { field, problem, related = [] } = details;
  const { option, member = "word" } = partsOfField(field);
  let subject = flagFor(field ?? "");
  if (option !== undefined) {
    const [word] = details.words ?? [];
    subject =
      word === undefined ? `${hasPlace ? `the ${member}` : flagFor(option)}` : describe(word);
  }
  const names = [...related, field].filter((name) => flagNames.has(name ?? ""));
  // Text in quotes is the user's own.
  const pattern = new RegExp(String.raw`"[^"]*"|\b(?:${names.join("|")})\b`, "g");
  const rest = (problem ?? message).replace(pattern, flagFor);
  return problem === undefined ? rest : `${subject} ${rest}`;
}

/** A problem after its places. The French wordings load only in a run that shows them. */
function frenchAt(places: string[], problem: Problem, flags = flagNames): string {
  if (LANGUAGE !== "fr") return "";
  const { details: { line, path } = {}, pages: [page, ...others] = [] } = problem;
  const place = [
    ...places,
    typeof line === "number" && `ligne ${line}`,
    typeof path === "string" && `à l’endroit ${path}`,
    page && `page ${page}${others.length > 0 ? ` et ${countedFr(others.length, "autre")}` : ""}`,
  ].filter(Boolean);
  const sentence = inFrench(problem, (option) => flags.get(option));
  return place.length === 0 ? sentence : `${place.join(", ")} : ${sentence}`;
}

/** What the library found, in the command's terms: flags for options, and lines for indexes. */
export function reworded(problem: Problem, file?: Place): Message {
  const { code, message, words, details = { ...(words && { words }) } } = problem;
  const places = placesOf(details);
  const lines = places.length === 0 ? [] : [joined(places, { en: "; ", fr: " ; " })];
  const before = [...(file === undefined ? [] : [named(file)]), ...lines];
  const english = inEnglish({ code, message, details }, places.length > 0);
  return {
    en: [...before.map(({ en }) => en), english].join(": "),
    fr: frenchAt(
      before.map(({ fr }) => fr),
      problem,
    ),
  };
}

/** What the library found in a puzzle or a plan, with the names that those use. */
export function asFound(problem: Problem): Message {
  return { en: problem.message, fr: frenchAt([], problem, new Map()) };
}

/** The system's name for an error, such as `ENOENT`. */
export function systemCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Any error as a `Failure`. `file` is what was being read or written. */
export function toFailure(error: unknown, file?: Place): Failure {
  if (error instanceof Failure) return error;
  if (systemCode(error) === "EPIPE") return new Failure(named(""), EXIT.done);
  if (error instanceof PuzzleGenerationError) {
    return new Failure(
      reworded(error, file),
      error.code === "INVALID_OPTIONS" ? EXIT.usage : EXIT.failed,
    );
  }
  const text = error instanceof Error ? error.message : String(error);
  const {
    en = text,
    fr = `une erreur imprévue est survenue. En anglais : ${text}`,
    exitCode = EXIT.failed,
  } = SYSTEM_CAUSES[systemCode(error)] ?? {};
  const cause = error instanceof FileFault ? error.wording : { en, fr };
  return new Failure(file === undefined ? cause : at(file, cause), exitCode);
}

/** Runs `work`, and names `file` in any error. */
export async function about<T>(file: Place, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw toFailure(error, file);
  }
}

/** Writes one line to standard error. */
export function say(message: Message): void {
  process.stderr.write(`${oneLine(inLanguage(message))}\n`);
}

export function warning(message: Message): Message {
  return at({ en: "Warning", fr: "Attention" }, message);
}

const warnings = new Set<string>();

/** Passes on a warning of the library. A batch would repeat it for each puzzle. */
export function warnOnce(message: Message): void {
  if (warnings.size < warnings.add(message.en).size) say(warning(message));
}

/** Shows an error, and gives the exit code. */
export function reportFailure(error: unknown): number {
  const { message, exitCode } = toFailure(error);
  if (message) say(at("mots", named(message)));
  return exitCode;
}
