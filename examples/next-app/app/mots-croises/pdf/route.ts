import { pdfRoute } from "@/lib/pdf";

export const GET = pdfRoute("/mots-croises", "mots-croises");
