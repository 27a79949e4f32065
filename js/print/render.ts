import { engine } from "#engine/print";
import { optionalSignal } from "../facade/abort.js";
import { callAsync } from "../facade/call.js";
import type { Reply } from "../facade/reply.js";
import { checkOptions, mustBe, overLimit } from "../options.js";
import { entryOf } from "./entry.js";
import { BOLD_BASE64, REGULAR_BASE64 } from "./font-bytes.js";
import { encodeFont } from "./font.js";
import type { BookOptions, PdfOptions, Printable, PrintOptions, SvgOptions } from "./types.js";

/** As in crates/print-wire. Checked here too, so that a refusal does not wait for the encoding. */
const MAX_PUZZLES = 10_000;

// oxfmt-ignore
const PRINT_OPTIONS = [
  "title", "paper", "language", "largePrint", "showFiller", "uppercase", "font", "boldFont",
  "timeBudgetMs", "signal",
] as const;

async function print(operation: string, puzzles: unknown, options: PrintOptions): Promise<Reply> {
  const { title, language, largePrint, paper, font, boldFont, signal: given, ...rest } = options;
  const signal = optionalSignal(given);
  signal?.throwIfAborted();
  if (boldFont != null && font == null) throw mustBe("font", "given with boldFont", font);
  if (Array.isArray(puzzles) && puzzles.length > MAX_PUZZLES)
    throw overLimit("puzzles", puzzles.length, MAX_PUZZLES, "entries");
  const overrides = { title: operation === "print.book" ? undefined : title, language, largePrint };
  const request = {
    ...rest,
    title,
    paper: typeof paper === "string" ? paper.toLowerCase() : paper,
    puzzles: Array.isArray(puzzles)
      ? Array.from(puzzles, (puzzle, index) => entryOf(puzzle, `puzzles[${index}]`, overrides))
      : [entryOf(puzzles, "puzzle", overrides)],
    font: encodeFont("font", font),
    boldFont: encodeFont("boldFont", boldFont),
    regular: REGULAR_BASE64,
    bold: BOLD_BASE64,
  };
  return callAsync(engine, operation, request, signal);
}

function unpackBytes(reply: Reply): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(reply.number());
  for (let at = 0; at < bytes.length; at++) bytes[at] = reply.unit();
  return bytes;
}

/** One page as SVG, with its font embedded, and a title and description for screen readers. */
export async function renderSvg(puzzle: Printable, options?: SvgOptions): Promise<string> {
  if (Array.isArray(puzzle)) throw mustBe("puzzle", "one puzzle, since an SVG is one page", puzzle);
  const checked = checkOptions(options, [...PRINT_OPTIONS, "nameLine", "solution"]);
  return (await print("print.svg", puzzle, checked)).text();
}

/**
 * A worksheet for each puzzle, followed by its answer key.
 * @example await writeFile("fiche.pdf", await renderPdf(puzzle, { title: "Les animaux" }))
 */
export async function renderPdf(
  puzzles: Printable | readonly Printable[],
  options?: PdfOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const checked = checkOptions(options, [...PRINT_OPTIONS, "nameLine", "answerKey"]);
  return unpackBytes(await print("print.pdf", puzzles, checked));
}

/** A book: numbered puzzles on numbered pages, an inside margin, and compact solutions at the back. */
export async function renderBook(
  puzzles: readonly Printable[],
  options?: BookOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const checked = checkOptions(options, [...PRINT_OPTIONS, "sudokuPerPage", "insideMarginMm"]);
  return unpackBytes(await print("print.book", puzzles, checked));
}
