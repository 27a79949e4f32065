import type { ReactNode } from "react";
import { LargePrintSwitch, useLargePrint } from "./large-print";
import { PdfButton, type PdfSource } from "./pdf-button";

type Props = { pdf: PdfSource; isSaved: boolean; tools?: ReactNode; children: ReactNode };

/** What every game has around its board. */
export function PuzzleCard({ pdf, isSaved, tools, children }: Props) {
  return (
    <section className="card puzzle" data-large-print={useLargePrint()}>
      <div className="toolbar">
        <LargePrintSwitch />
        {tools}
        <PdfButton source={pdf} />
      </div>
      {children}
      {!isSaved && (
        <p className="notice">Ce navigateur n’enregistre pas la partie : gardez la page ouverte.</p>
      )}
    </section>
  );
}
