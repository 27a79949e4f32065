import { checkOptions, mustBe } from "../../options.js";
import { faultAt, wordFault } from "../fault.js";
import { looksLikeJson } from "../json.js";
import { isMarkup } from "../text.js";
import { readJsonWords } from "./json.js";
import { refuseHugeText } from "./limits.js";
import { Reading, type Column, type Request } from "./reading.js";
import { readText } from "./text.js";
import type { WordFileOptions } from "./types.js";

/** The caller's choice of column, checked. */
export function checkColumn(options: WordFileOptions | undefined): Column {
  const column: unknown = checkOptions(options, ["column"]).column;
  if (column == null) return undefined;
  if (typeof column === "string" && column.trim() !== "") return column;
  if (typeof column === "number" && Number.isInteger(column) && column >= 1) return column;
  throw mustBe("column", 'a name, a position from 1, or "all"', column);
}

/** Reads tidy, checked text. A file with no word is refused. */
export function readWords(text: string, request: Request): Reading {
  if (isMarkup(text))
    throw wordFault(undefined, "This is HTML or XML. Save it as plain text.", "not-text");
  const reading = new Reading(request);
  if (looksLikeJson(text)) {
    readJsonWords(reading, text);
  } else {
    refuseHugeText(text);
    readText(reading, text.normalize("NFC"));
  }
  if (reading.entries.length > 0) return reading;
  throw faultAt("EMPTY_WORD_LIST", undefined, "The file holds no words.");
}
