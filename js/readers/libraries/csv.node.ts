import { createRequire } from "node:module";
import type { Options } from "csv-parse/sync";

const require = createRequire(import.meta.url);

/** Runs csv-parse, which loads on first use. Its browser build assigns `__proto__`; this does not. */
export function parseCsv(text: string, options: Options): void {
  (require("csv-parse/sync") as typeof import("csv-parse/sync")).parse(text, options);
}
