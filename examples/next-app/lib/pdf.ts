import { messageFor, PuzzleGenerationError } from "@mots/engine";
import { renderPdf, type Printable } from "@mots/engine/print";
import { makePuzzle, type PuzzlePage } from "./puzzles";

/** A download of the worksheet and its answer key. `grand` in the address asks for large print. */
export async function pdfResponse(request: Request, puzzle: Printable, name: string) {
  const largePrint = new URL(request.url).searchParams.has("grand");
  try {
    return new Response(await renderPdf(puzzle, { largePrint, signal: request.signal }), {
      headers: {
        "Content-Type": "application/pdf",
        "Content-Disposition": `attachment; filename="${name}.pdf"`,
      },
    });
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    return new Response(messageFor(error, "fr"), { status: 422 });
  }
}

/** The route that prints the puzzle of a page, from the same query. */
export function pdfRoute(page: PuzzlePage, name: string) {
  return async (request: Request) => {
    const made = await makePuzzle(page, Object.fromEntries(new URL(request.url).searchParams));
    if ("problem" in made) return new Response(made.problem, { status: 422 });
    return pdfResponse(request, { ...made.puzzle, title: made.title }, name);
  };
}
