import { useLargePrint } from "./large-print";

/** The address of a PDF, or a function that makes one in the browser. */
export type PdfSource = string | ((largePrint: boolean) => void);

export function PdfButton({ source }: { source: PdfSource }) {
  const largePrint = useLargePrint();
  if (typeof source !== "string") {
    return <button onClick={() => source(largePrint)}>Télécharger le PDF</button>;
  }
  const href = largePrint ? `${source}${source.includes("?") ? "&" : "?"}grand` : source;
  return (
    <a className="button" href={href}>
      Télécharger le PDF
    </a>
  );
}
