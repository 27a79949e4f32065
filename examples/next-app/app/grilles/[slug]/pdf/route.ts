import { notFound } from "next/navigation";
import { pdfResponse } from "@/lib/pdf";
import { findPuzzle } from "@/lib/stored-puzzles";

export async function GET(request: Request, { params }: RouteContext<"/grilles/[slug]/pdf">) {
  const { slug } = await params;
  return pdfResponse(request, (await findPuzzle(slug)) ?? notFound(), slug);
}
