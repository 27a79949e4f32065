"use client";

import type { GridData, SolutionData } from "@mots/engine";
import { useState } from "react";
import { LargePrintSwitch, useLargePrint } from "./large-print";
import { PdfButton, type PdfSource } from "./pdf-button";
import { useSelection } from "./use-selection";
import { WordGrid } from "./word-grid";

type Props = { grid: GridData; solution: SolutionData; pdf: PdfSource };

/** Steps of this angle never give neighbours in the list a similar hue. */
const GOLDEN_ANGLE = 137.5;

/** A playable puzzle, fresh or stored. It needs only `@mots/engine/play`, never the engine. */
export function WordSearch({ grid, solution, pdf }: Props) {
  const largePrint = useLargePrint();
  const [showsSolution, setShowsSolution] = useState(false);
  const words = solution.words.map(({ word, cells }, index) => ({
    word,
    cells: cells.map(({ row, col }) => ({ r: row, c: col })),
    colour: `oklch(0.86 0.11 ${(85 + index * GOLDEN_ANGLE) % 360})`,
  }));
  const selection = useSelection(words);
  const { found } = selection;
  const marked = words.filter(({ word }) => showsSolution || found.has(word));

  return (
    <section className="card puzzle" data-large-print={largePrint}>
      <div className="toolbar">
        <LargePrintSwitch />
        <button onClick={() => setShowsSolution(!showsSolution)}>
          {showsSolution ? "Cacher la solution" : "Voir la solution"}
        </button>
        <PdfButton source={pdf} />
      </div>
      <div className="board">
        <WordGrid grid={grid} marked={marked} selection={selection} />
        <aside>
          <output className="progress">
            {found.size === words.length
              ? "Bravo, tout est trouvé !"
              : `Mots trouvés : ${found.size} sur ${words.length}`}
          </output>
          <ul className="words">
            {words.map((entry) => (
              <li
                key={entry.word}
                style={{ background: marked.includes(entry) ? entry.colour : "" }}
              >
                {found.has(entry.word) ? <del>{entry.word}</del> : entry.word}
              </li>
            ))}
          </ul>
          <p className="help">
            Glissez sur un mot, ou touchez sa première puis sa dernière lettre. Au clavier : les
            flèches, puis Entrée.
          </p>
        </aside>
      </div>
    </section>
  );
}
