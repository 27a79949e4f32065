import loadJsoncParser from "#lazy/jsonc-parser";
import type { JSONVisitor, ParseOptions } from "jsonc-parser";

/** Runs jsonc-parser's visitor, which loads on first use. */
export function visitJson(text: string, visitor: JSONVisitor, options: ParseOptions): void {
  loadJsoncParser().visit(text, visitor, options);
}
