import { pdfResponse } from "@/lib/pdf";
import { generateFromFields } from "@/lib/word-search";

// The address holds the words and the seed, which give the same puzzle again: nothing is stored.
export async function GET(request: Request) {
  const outcome = await generateFromFields(new URL(request.url).searchParams);
  if ("problem" in outcome) return new Response(outcome.problem, { status: 400 });
  return pdfResponse(request, outcome.puzzle, "mots-meles");
}
