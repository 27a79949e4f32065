import { existsSync, readFileSync } from "node:fs";
import { ALL_FORMATS, formatOf } from "../output/format.js";
import { render } from "../output/pages.js";
import { writeWhole } from "../output/whole.js";
import type { Preview } from "./preview.js";

/** The file that a preview goes to: the one typed, or one named after the puzzle. */
export function pathFor(typed: string, { output }: Preview): string {
  const path = typed.trim() || output.name;
  return /\.\w+$/.test(path) ? path : `${path}.json`;
}

function holdsGrid(path: string, { output }: Preview): boolean {
  const gridOf = (puzzle: object): string => JSON.stringify((puzzle as { grid?: unknown }).grid);
  try {
    return gridOf(JSON.parse(readFileSync(path, "utf8")) as object) === gridOf(output.puzzle);
  } catch {
    return false;
  }
}

/** Saves in the format of the extension. It gives false, and writes nothing, if another file is there. */
export async function save(path: string, preview: Preview, replaces: boolean): Promise<boolean> {
  if (!replaces && existsSync(path)) return holdsGrid(path, preview);
  await writeWhole(
    path,
    await render(preview.output, formatOf({ output: path }, ALL_FORMATS), {}),
    replaces,
  );
  return true;
}
