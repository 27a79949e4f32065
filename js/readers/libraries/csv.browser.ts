// This build needs neither `Buffer` nor a `node:` module. `scripts/build/libraries.ts` inlines it.
export { parse as parseCsv } from "csv-parse/browser/esm/sync";
