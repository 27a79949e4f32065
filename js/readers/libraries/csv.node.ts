import loadCsvParse from "#lazy/csv-parse";
import type { Options } from "csv-parse/sync";

/** Runs csv-parse, which loads on first use. */
export function parseCsv(text: string, options: Options): string[][] {
  return loadCsvParse().parse(text, options);
}
