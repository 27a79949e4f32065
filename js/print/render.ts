import { engine } from "#engine/print";
import { optionalSignal } from "../facade/abort.js";
import { callAsync } from "../facade/call.js";
import type { Reply } from "../facade/reply.js";
import { encodeRequest } from "../facade/request.js";
import type { PrintWarning } from "../generated/print.js";
import { checkOptions, mustBe } from "../options.js";
import { filesOf } from "./files.js";
import { fittedLogo } from "./logo.js";
import { BOOK_OPTIONS, PDF_OPTIONS, SVG_OPTIONS } from "./option-names.js";
import { encodePuzzles } from "./puzzles.js";
import type { BookOptions, PdfOptions, Printable, PrintOptions, SvgOptions } from "./types.js";

async function print(operation: string, puzzles: unknown, given: PrintOptions): Promise<Reply> {
  const { font, boldFont, logo, onWarning, timeBudgetMs, signal: givenSignal, ...rest } = given;
  const { grade, script, dyslexia, help, ...options } = rest;
  const signal = optionalSignal(givenSignal);
  signal?.throwIfAborted();
  if (onWarning != null && typeof onWarning !== "function")
    throw mustBe("onWarning", "a function", onWarning);
  const files = filesOf({ font, boldFont, logo });
  const paper = typeof options.paper === "string" ? options.paper.toLowerCase() : options.paper;
  // Checked apart, so that an error names the option as the caller wrote it.
  encodeRequest(operation, options);
  const isBook = operation === "print.book";
  const pupilAt =
    (grade ?? script ?? dyslexia ?? help) == null
      ? undefined
      : (await import("../pupil.js")).pupilsOf(rest);
  const replacedAt = (index: number) => ({
    ...(options.largePrint != null && { largePrint: undefined }),
    ...(options.title != null && !isBook && { title: undefined }),
    // A script is the last word on letters, so a puzzle's own gives way to these two.
    ...((options.letterCase ?? options.uppercase) != null && { script: undefined }),
    ...pupilAt?.(index),
  });
  const send = (part: Uint8Array) =>
    callAsync(engine, "print.receive", null, signal, { shared: [part] });
  const { count, sent, last, hasCursive } = await encodePuzzles(puzzles, replacedAt, send, signal);
  if (hasCursive) files.cursive = (await import("./cursive.js")).CURSIVE;
  if (files.logo) files.logo = await fittedLogo(files.logo, timeBudgetMs, signal);
  const request = {
    options: { ...options, paper },
    count,
    files: Object.keys(files),
    timeBudgetMs,
  };
  const inputs = { data: last, shared: [...Object.values(files), ...sent] };
  const reply = await callAsync(engine, operation, request, signal, inputs);
  for (const warning of reply.json<PrintWarning[]>()) await onWarning?.(warning);
  return reply;
}

/** Refuses what printing would refuse of these options, whatever the puzzles. */
export async function checkPrintOptions(options: PrintOptions): Promise<void> {
  await print("print.check", [], options);
}

/** One page as SVG, with its font embedded, and a title and description for screen readers. */
export async function renderSvg(puzzle: Printable, options?: SvgOptions): Promise<string> {
  if (Array.isArray(puzzle)) throw mustBe("puzzle", "one puzzle, since an SVG is one page", puzzle);
  return (await print("print.svg", puzzle, checkOptions(options, SVG_OPTIONS))).text();
}

/**
 * A worksheet for each puzzle, followed by its answer key.
 * @example await writeFile("fiche.pdf", await renderPdf(puzzle, { title: "Les animaux" }))
 */
export async function renderPdf(
  puzzles: Printable | readonly Printable[],
  options?: PdfOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  return (await print("print.pdf", puzzles, checkOptions(options, PDF_OPTIONS))).bytes();
}

/** A book: numbered puzzles on numbered pages, an inside margin, and compact solutions at the back. */
export async function renderBook(
  puzzles: readonly Printable[],
  options?: BookOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  return (await print("print.book", puzzles, checkOptions(options, BOOK_OPTIONS))).bytes();
}
