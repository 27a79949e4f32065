// This build needs neither `Buffer` nor a `node:` module.
export { parse as parseCsv } from "csv-parse/browser/esm/sync";
