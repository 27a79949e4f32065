import { PuzzleGenerationError } from "@mots/engine";
import { renderPdf, type Printable } from "@mots/engine/print";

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
    const character = error instanceof PuzzleGenerationError && error.details.character;
    if (!character) throw error;
    return new Response(`La police du PDF n’a pas le caractère « ${character} ».`, { status: 422 });
  }
}
