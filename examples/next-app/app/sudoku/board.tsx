"use client";

import type { Grid, SudokuCell } from "@mots/engine/sudoku";
import { useState, useTransition, type KeyboardEvent } from "react";
import { LargePrintSwitch, useLargePrint } from "@/components/large-print";
import { PdfButton } from "@/components/pdf-button";
import { moveByArrow } from "@/lib/arrows";
import { findHint } from "./actions";

type Props = { givens: Grid; solution: Grid; pdf: string };
type Hint = { texts: string[]; target?: SudokuCell; reasons?: SudokuCell[] };

const SIDE = 9;

function withValue(grid: Grid, { row, col }: SudokuCell, value: number): Grid {
  return grid.with(row, grid[row]?.with(col, value) ?? []);
}

function firstMistake(grid: Grid, solution: Grid): SudokuCell | undefined {
  const right = solution.flat();
  const at = grid.flat().findIndex((value, index) => value !== 0 && value !== right[index]);
  return at < 0 ? undefined : { row: Math.floor(at / SIDE), col: at % SIDE };
}

function moveFocus(event: KeyboardEvent<HTMLInputElement>, { row, col }: SudokuCell) {
  const next = moveByArrow(event.key, { r: row, c: col }, SIDE, SIDE);
  if (!next) return;
  event.preventDefault();
  const inputs = event.currentTarget.parentElement?.querySelectorAll("input");
  inputs?.[next.r * SIDE + next.c]?.focus();
}

export function SudokuBoard({ givens, solution, pdf }: Props) {
  const largePrint = useLargePrint();
  const [grid, setGrid] = useState(givens);
  const [hint, setHint] = useState<Hint>();
  const [isPending, startTransition] = useTransition();
  const mistake = firstMistake(grid, solution);
  const isSolved = !mistake && !grid.flat().includes(0);

  function write(cell: SudokuCell, text: string) {
    const previous = String(grid[cell.row]?.[cell.col]);
    // The caret may be on either side of the digit that is being replaced.
    const typed = text.length > 1 ? text.replace(previous, "") : text;
    if (!/^[1-9]?$/.test(typed)) return;
    setGrid(withValue(grid, cell, Number(typed)));
    setHint(undefined);
  }

  function askForHint() {
    if (mistake) {
      const place = `ligne ${mistake.row + 1}, colonne ${mistake.col + 1}`;
      return setHint({ texts: [`Le chiffre de la ${place} n’est pas le bon.`], target: mistake });
    }
    startTransition(async () => {
      const steps = await findHint(grid);
      const last = steps.at(-1);
      const target = last?.placements[0];
      if (target) setGrid((current) => withValue(current, target, target.value));
      setHint({ texts: steps.map(({ text }) => text), target, reasons: last?.cells });
    });
  }

  function markOf({ row, col }: SudokuCell) {
    const isHere = (cell?: SudokuCell) => cell?.row === row && cell.col === col;
    if (isHere(hint?.target)) return "target";
    return hint?.reasons?.some(isHere) ? "reason" : undefined;
  }

  return (
    <section className="card puzzle" data-large-print={largePrint}>
      <div className="toolbar">
        <LargePrintSwitch />
        <button className="primary" onClick={askForHint} disabled={isPending || isSolved}>
          Un indice
        </button>
        <PdfButton source={pdf} />
      </div>
      <div className="board">
        <div className="sudoku">
          {grid.flatMap((values, row) =>
            values.map((value, col) => (
              <input
                key={`${row}-${col}`}
                aria-label={`Ligne ${row + 1}, colonne ${col + 1}`}
                className={markOf({ row, col })}
                inputMode="numeric"
                autoComplete="off"
                value={value || ""}
                readOnly={givens[row]?.[col] !== 0}
                onChange={(event) => write({ row, col }, event.target.value)}
                onKeyDown={(event) => moveFocus(event, { row, col })}
              />
            )),
          )}
        </div>
        <aside aria-live="polite">
          {isSolved && <p className="progress">Bravo, la grille est résolue !</p>}
          {hint?.texts.map((text) => (
            <p className="notice" key={text}>
              {text}
            </p>
          ))}
          {!hint && !isSolved && (
            <p className="help">
              Chaque ligne, chaque colonne et chaque bloc contient une fois les chiffres de 1 à 9.
            </p>
          )}
        </aside>
      </div>
    </section>
  );
}
