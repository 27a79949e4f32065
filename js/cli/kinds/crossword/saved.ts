import type { Crossword } from "@mots/engine/crossword";
import { EXIT, Failure } from "../../failure.js";
import { nameOf } from "../../input/files.js";
import { readRows, type Row } from "../../input/rows.js";
import { at, joined, type Place } from "../../language.js";

/** The one crossword of a file. The library checks its shape. `advice` is for a file of many. */
export async function readCrossword(path: string, advice: Place = ""): Promise<Crossword> {
  const rows: Row[] = [];
  for await (const row of readRows(path)) if (rows.push(row) > 1) break;
  const [row] = rows;
  if (!row || rows.length > 1 || "fault" in row) {
    const remedy = {
      en: "give the JSON of one crossword.",
      fr: "donnez le JSON d’une seule grille de mots croisés.",
    };
    throw new Failure(at(nameOf(path), joined([remedy, advice], "")), EXIT.failed);
  }
  return row.value as Crossword;
}
