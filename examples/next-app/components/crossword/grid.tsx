import type { Crossword } from "@mots/engine/crossword";
import {
  crosswordMistakes,
  crosswordStatus,
  type CrosswordGame,
  type CrosswordMove,
  type CrosswordSlot,
  type GridPosition,
} from "@mots/engine/play";
import { Fragment, type CSSProperties, type KeyboardEvent, type RefObject } from "react";
import { flushSync } from "react-dom";
import { ARROW_STEPS } from "@/lib/arrows";
import { includesCell } from "@/lib/positions";
import { typedInto } from "@/lib/typing";
import { roman } from "./clues";

type Props = {
  game: CrosswordGame;
  kind: Crossword["kind"];
  play: (move: CrosswordMove) => void;
  goTo: (slot: number) => void;
  cursorInput: RefObject<HTMLInputElement | null>;
};

/** Where an arrow word's answer starts, beside or under its clue, and which way it runs. */
function arrowOf({ direction, cells, clueCell }: CrosswordSlot) {
  const side = cells[0]?.row === clueCell?.row ? "right" : "below";
  const arrows = { right: { across: "→", down: "↴" }, below: { across: "↳", down: "↓" } };
  return { side, arrow: arrows[side][direction] };
}

export function CrosswordGrid({ game, kind, play, goTo, cursorInput }: Props) {
  const { slots, givens } = game.puzzle;
  const cols = game.cells[0]?.length ?? 0;
  const hasLabels = kind === "crossword";
  const mistakes = crosswordStatus(game) === "wrong" ? crosswordMistakes(game) : [];

  /** The focus follows the cursor. */
  function playByKey(move: CrosswordMove) {
    flushSync(() => play(move));
    cursorInput.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key];
    if (step) playByKey({ type: "step", ...step });
    else if (event.key === "Backspace" || event.key === "Delete") playByKey({ type: "erase" });
    else if (event.key === "Enter") goTo((game.cursor.slot + 1) % slots.length);
    else return;
    event.preventDefault();
  }

  function block(at: GridPosition) {
    const clues = [...slots.entries()]
      .filter(([, { clueCell }]) => clueCell && includesCell([clueCell], at))
      .map(([index, slot]) => ({ index, clue: slot.clue, ...arrowOf(slot) }))
      .sort((a, b) => b.side.localeCompare(a.side));
    return (
      <div className="block" key={at.col}>
        {clues.map(({ index, clue, side, arrow }) => (
          <button
            key={index}
            tabIndex={-1}
            data-side={side}
            data-arrow={arrow}
            onClick={() => goTo(index)}
          >
            {clue}
          </button>
        ))}
      </div>
    );
  }

  function square(at: GridPosition, letter: string) {
    const isCursor = includesCell([game.cursor], at);
    const starting = slots.find(({ cells }) => includesCell(cells.slice(0, 1), at));
    const select = () => play({ type: "select", ...at });
    return (
      <div className="square" key={at.col} data-selected={isCursor}>
        <input
          ref={isCursor ? cursorInput : undefined}
          aria-label={`Ligne ${at.row + 1}, colonne ${at.col + 1}`}
          aria-invalid={includesCell(mistakes, at)}
          className={includesCell(slots[game.cursor.slot]?.cells, at) ? "reason" : undefined}
          data-given={includesCell(givens, at)}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          tabIndex={isCursor ? 0 : -1}
          value={letter}
          onFocus={() => isCursor || select()}
          onPointerDown={({ target }) => target === document.activeElement && select()}
          onChange={({ target }) => {
            const text = typedInto(target.value, letter);
            playByKey(text ? { type: "type", text } : { type: "erase" });
          }}
          onKeyDown={onKeyDown}
        />
        {kind === "criss-cross" && starting && <sup>{starting.number}</sup>}
      </div>
    );
  }

  return (
    <div className="frame">
      <div
        className="squares"
        data-kind={kind}
        style={{ "--cols": cols, "--rows": game.cells.length } as CSSProperties}
      >
        {hasLabels && <span />}
        {hasLabels && game.cells[0]?.map((_, col) => <small key={col}>{col + 1}</small>)}
        {game.cells.map((letters, row) => (
          <Fragment key={row}>
            {hasLabels && <small>{roman(row + 1)}</small>}
            {letters.map((letter, col) =>
              letter === null ? block({ row, col }) : square({ row, col }, letter),
            )}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
