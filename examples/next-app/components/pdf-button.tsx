import { useLargePrint } from "./large-print";
import { useRequest } from "./use-request";

/** The address of a PDF, or a function that makes one in the browser. */
export type PdfSource = string | ((largePrint: boolean) => Promise<File>);

/** The file, or the server's reason for refusing it. */
async function fetchPdf(address: string, largePrint: boolean): Promise<File | string> {
  const url = new URL(address, location.href);
  if (largePrint) url.searchParams.set("grand", "");
  const response = await fetch(url);
  if (response.status === 422) return response.text();
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([await response.blob()], name ?? "grille.pdf", { type: "application/pdf" });
}

/** A button and not a link, so that a failure is a message on the page. */
export function PdfButton({ source }: { source: PdfSource }) {
  const largePrint = useLargePrint();
  const { send, isPending, message } = useRequest();

  async function download() {
    const file = await (typeof source === "string"
      ? fetchPdf(source, largePrint)
      : source(largePrint));
    if (typeof file === "string") return file;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    return URL.revokeObjectURL(href);
  }

  return (
    <>
      <button aria-disabled={isPending} onClick={() => send(download)}>
        Télécharger le PDF
      </button>
      {message}
    </>
  );
}
