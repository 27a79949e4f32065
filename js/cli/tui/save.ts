import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import type { Puzzle } from "../kinds/kind.js";
import type { Message } from "../language.js";
import { formatOf, timeless, type Format } from "../output/format.js";
import { rendererFor, withPlayerFields } from "../output/pages.js";
import { writeWhole } from "../output/whole.js";

type SaveOptions = {
  formats: readonly Format[];
  title: string | undefined;
  replaces: boolean;
  warn(message: Message): void;
};

/** The file that a puzzle goes to: the one typed, or one named after the puzzle in the folder typed. */
export function pathFor(typed: string, puzzle: Puzzle): string {
  // No shell stands between the form and the disk to expand a tilde.
  const named = typed.trim().replace(/^~(?:\/|$)/, () => `${homedir()}/`);
  const path = named === "" || named.endsWith("/") ? named + puzzle.name : named;
  return /\.\w+$/.test(path) ? path : `${path}.json`;
}

/** Saves in the format of the extension. It gives false, and writes nothing, if another file is there. */
export async function save(path: string, puzzle: Puzzle, options: SaveOptions): Promise<boolean> {
  const { formats, title, replaces, warn } = options;
  const render = await rendererFor(formatOf({ output: path }, formats), { title }, warn);
  const content = await render(withPlayerFields(puzzle));
  if (!replaces && existsSync(path))
    return (
      typeof content === "string" && timeless(readFileSync(path, "utf8")) === timeless(content)
    );
  await writeWhole(path, content, replaces);
  return true;
}
