import { createRequire } from "node:module";
import type { JSONVisitor, ParseOptions } from "jsonc-parser";

const require = createRequire(import.meta.url);

/** Runs jsonc-parser's visitor, which loads on first use. */
export function visitJson(text: string, visitor: JSONVisitor, options: ParseOptions): void {
  (require("jsonc-parser") as typeof import("jsonc-parser")).visit(text, visitor, options);
}
