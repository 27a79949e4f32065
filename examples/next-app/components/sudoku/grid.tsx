import { sudokuClashes, type GridPosition, type SudokuGame } from "@mots/engine/play";
import type { SudokuCandidate } from "@mots/engine/sudoku";
import { Fragment, type CSSProperties, type KeyboardEvent } from "react";
import { moveByArrow } from "@/lib/arrows";
import { includesCell } from "@/lib/positions";
import { typedInto } from "@/lib/typing";
import { SudokuLines } from "./lines";

export type Hint = {
  texts: string[];
  targets: GridPosition[];
  reasons?: GridPosition[];
  /** They stand in for the pencil marks, with those that the hint rules out. */
  candidates?: number[][][];
  removed?: SudokuCandidate[];
};

type Props = {
  game: SudokuGame;
  hint?: Hint;
  selected: GridPosition;
  select: (at: GridPosition) => void;
  /** 0 erases. */
  write: (at: GridPosition, value: number) => void;
};

export function SudokuGrid({ game, hint, selected, select, write }: Props) {
  const size = game.cells.length;
  const clashes = sudokuClashes(game);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>, at: GridPosition) {
    const next = moveByArrow(event.key, { r: at.row, c: at.col }, size, size);
    const inputs = event.currentTarget.closest(".sudoku")?.querySelectorAll("input");
    if (next) inputs?.[next.r * size + next.c]?.focus();
    else if (event.key === "Backspace" || event.key === "Delete") write(at, 0);
    else return;
    event.preventDefault();
  }

  function highlightOf(at: GridPosition) {
    if (includesCell(hint?.targets, at)) return "target";
    return includesCell(hint?.reasons, at) ? "reason" : undefined;
  }

  function square(at: GridPosition) {
    const { row, col } = at;
    const { value = 0, marks = [] } = game.cells[row]?.[col] ?? {};
    const shown = value ? String(value) : "";
    const isSelected = includesCell([selected], at);
    const removed = hint?.removed?.filter((cell) => includesCell([cell], at));
    return (
      <div className="square" key={col} data-selected={isSelected}>
        <input
          aria-label={`Ligne ${row + 1}, colonne ${col + 1}`}
          aria-invalid={includesCell(clashes, at)}
          className={highlightOf(at)}
          // The page has its own keypad: a phone's would hide the grid.
          inputMode="none"
          autoComplete="off"
          tabIndex={isSelected ? 0 : -1}
          value={shown}
          readOnly={game.puzzle.givens[row]?.[col] !== 0}
          onFocus={() => select(at)}
          onChange={({ target }) => {
            const typed = typedInto(target.value, shown);
            if (/^\d?$/.test(typed)) write(at, Number(typed));
          }}
          onKeyDown={(event) => onKeyDown(event, at)}
        />
        <span className="marks">
          {(value ? [] : (hint?.candidates?.[row]?.[col] ?? marks)).map((mark) => (
            <span
              key={mark}
              className={removed?.some((cell) => cell.value === mark) ? "removed" : undefined}
              style={{ gridArea: `${Math.ceil(mark / 3)} / ${((mark - 1) % 3) + 1}` }}
            >
              {mark}
            </span>
          ))}
        </span>
      </div>
    );
  }

  return (
    <div
      className="sudoku"
      data-variant={game.puzzle.variant}
      style={{ "--size": size } as CSSProperties}
    >
      <span />
      {game.cells.map((_, col) => (
        <small key={col}>C{col + 1}</small>
      ))}
      {game.cells.map((squares, row) => (
        <Fragment key={row}>
          <small>L{row + 1}</small>
          {squares.map((_, col) => square({ row, col }))}
        </Fragment>
      ))}
      <SudokuLines puzzle={game.puzzle} />
    </div>
  );
}
