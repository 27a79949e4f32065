import { pdfRoute } from "@/lib/pdf";

export const GET = pdfRoute("/", "fiche");
