import type { GridData } from "@mots/engine";
import {
  areSameCell,
  cellFromPointer,
  readGridPointerMetrics,
  type Cell,
  type PlacedWord,
} from "@mots/engine/play";
import { useState, type CSSProperties, type KeyboardEvent, type PointerEvent } from "react";
import { moveByArrow } from "@/lib/arrows";
import type { Selection } from "./use-selection";

type Props = { grid: GridData; marked: (PlacedWord & { colour: string })[]; selection: Selection };

/** Tells the style sheet when the grid is wider than the screen, and a finger must scroll it. */
function watchOverflow(frame: HTMLDivElement) {
  const observer = new ResizeObserver(() => {
    frame.toggleAttribute("data-scrolls", frame.scrollWidth > frame.clientWidth);
  });
  observer.observe(frame);
  return () => observer.disconnect();
}

export function WordGrid({ grid, marked, selection }: Props) {
  const [cursor, setCursor] = useState<Cell>({ r: 0, c: 0 });
  const rows = grid.length;
  const cols = grid[0]?.length ?? 0;

  function cellUnder({ clientX, clientY, currentTarget }: PointerEvent) {
    return cellFromPointer(clientX, clientY, readGridPointerMetrics(currentTarget, { rows, cols }));
  }

  function onPointerDown(event: PointerEvent) {
    const cell = cellUnder(event);
    if (!cell || event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setCursor(cell);
    selection.startDrag(cell);
  }

  function onPointerMove(event: PointerEvent) {
    const cell = event.currentTarget.hasPointerCapture(event.pointerId) && cellUnder(event);
    if (cell) selection.moveDrag(cell);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTableElement>) {
    const next = moveByArrow(event.key, cursor, rows, cols);
    if (next) {
      setCursor(next);
      event.currentTarget.rows[next.r]?.cells[next.c]?.focus();
    } else if (event.key === "Enter" || event.key === " ") selection.tap(cursor);
    else if (event.key === "Escape") selection.clear();
    else return;
    event.preventDefault();
  }

  return (
    <div className="frame" ref={watchOverflow}>
      <div className="letters" style={{ "--cols": cols } as CSSProperties}>
        <svg viewBox={`-0.5 -0.5 ${cols} ${rows}`} aria-hidden>
          {marked.map(({ word, cells, colour }) => (
            <Capsule key={word} cells={cells} colour={colour} />
          ))}
          <Capsule cells={selection.selected} colour="var(--selection)" />
        </svg>
        <table
          role="grid"
          aria-label="Grille de mots mêlés"
          aria-multiselectable
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={selection.endDrag}
          onPointerCancel={selection.cancelDrag}
          onKeyDown={onKeyDown}
        >
          <tbody>
            {grid.map((letters, r) => (
              <tr key={r}>
                {letters.map((letter, c) => (
                  <td
                    key={c}
                    tabIndex={areSameCell(cursor, { r, c }) ? 0 : -1}
                    aria-selected={selection.selected.some((cell) => areSameCell(cell, { r, c }))}
                  >
                    {letter}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** A thick line with round ends, from the first cell to the last. */
function Capsule({ cells, colour }: { cells: Cell[]; colour: string }) {
  const [first, last] = [cells[0], cells.at(-1)];
  return (
    first && last && <line x1={first.c} y1={first.r} x2={last.c} y2={last.r} stroke={colour} />
  );
}
