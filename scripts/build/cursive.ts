// Writes the cursive font as the engine reads it. An SVG embeds all of it, so it keeps only what
// words are made of. The built-in print font serves any other character.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const FONT = "@fontsource/playwrite-fr-trad/files/playwrite-fr-trad-latin-400-normal.woff2";
const LETTERS = "abcdefghijklmnopqrstuvwxyzàáâãäæçèéêëìíîïñòóôõöœùúûüÿß";
const SIGNS = " \u00A0-'’.,";

export async function buildCursive(): Promise<void> {
  const file = readFileSync(createRequire(import.meta.url).resolve(FONT));
  const characters = LETTERS + LETTERS.toUpperCase() + SIGNS;
  const font = await subsetFont(file, characters, { targetFormat: "sfnt" });
  const module = `export const CURSIVE_BASE64 = "${font.toString("base64")}";\n`;
  writeFileSync("dist/print/cursive-bytes.js", module);
}
