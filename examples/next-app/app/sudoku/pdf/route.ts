import { pdfResponse } from "@/lib/pdf";
import { sudokuFromQuery } from "@/lib/sudoku";

export async function GET(request: Request) {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  return pdfResponse(request, await sudokuFromQuery(query), "sudoku");
}
