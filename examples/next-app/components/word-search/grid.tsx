import {
  areSameCell,
  cellFromPointer,
  readGridPointerMetrics,
  type Cell,
  type WordSearchGame,
  type WordSearchMove,
} from "@mots/engine/play";
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
} from "react";
import { moveByArrow } from "@/lib/arrows";
import { Frame } from "./frame";

type Stroke = { cells: Cell[]; colour: string };
type Props = { game: WordSearchGame; play: (move: WordSearchMove) => void; marked: Stroke[] };

/** A drag this close to the frame's edge scrolls it, by `SCROLL_STEP` each `SCROLL_EVERY_MS`. */
const EDGE = 16;
const SCROLL_STEP = 6;
const SCROLL_EVERY_MS = 40;

function scrollNear(position: number, start: number, end: number): number {
  return SCROLL_STEP * (Number(position > end - EDGE) - Number(position < start + EDGE));
}

export function WordGrid({ game, play, marked }: Props) {
  const [cursor, setCursor] = useState<Cell>({ r: 0, c: 0 });
  const frame = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLTableElement>(null);
  const pointer = useRef({ x: 0, y: 0 });
  const { grid } = game.puzzle;
  const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
  const selected = game.drag.length > 0 ? game.drag : game.taps;
  const isDragging = game.drag.length > 1;

  function cellUnderPointer(): Cell | null {
    const { x, y } = pointer.current;
    const metrics = table.current && readGridPointerMetrics(table.current, { rows, cols });
    return metrics && cellFromPointer(x, y, metrics);
  }

  function dragOn() {
    const cell = cellUnderPointer();
    const last = game.drag.at(-1);
    if (cell && last && !areSameCell(cell, last)) play({ type: "drag", cell });
  }

  const followPointer = useEffectEvent(() => {
    if (!frame.current) return;
    const { left, right, top, bottom } = frame.current.getBoundingClientRect();
    const { x, y } = pointer.current;
    frame.current.scrollBy(scrollNear(x, left, right), scrollNear(y, top, bottom));
    dragOn();
  });

  useEffect(() => {
    const timer = isDragging ? setInterval(() => followPointer(), SCROLL_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isDragging]);

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    pointer.current = { x: event.clientX, y: event.clientY };
    const cell = cellUnderPointer();
    if (!cell) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setCursor(cell);
    play({ type: "press", cell });
  }

  function onPointerMove(event: PointerEvent) {
    if (!event.isPrimary) return;
    pointer.current = { x: event.clientX, y: event.clientY };
    dragOn();
  }

  function onKeyDown(event: KeyboardEvent<HTMLTableElement>) {
    const next = moveByArrow(event.key, cursor, rows, cols);
    if (next) {
      setCursor(next);
      event.currentTarget.rows[next.r]?.cells[next.c]?.focus();
    } else if (event.key === "Enter" || event.key === " ") play({ type: "tap", cell: cursor });
    else if (event.key === "Escape") play({ type: "clear" });
    else return;
    event.preventDefault();
  }

  return (
    <Frame ref={frame} rows={rows} cols={cols}>
      <div className="letters" style={{ "--cols": cols, "--rows": rows } as CSSProperties}>
        <svg viewBox={`-0.5 -0.5 ${cols} ${rows}`} aria-hidden>
          {marked.map((stroke, index) => (
            <Capsule key={index} {...stroke} />
          ))}
          <Capsule cells={selected} colour="var(--selection)" />
        </svg>
        <table
          ref={table}
          role="grid"
          aria-label="Grille de mots mêlés"
          aria-multiselectable
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={() => play({ type: "release" })}
          onPointerCancel={() => play({ type: "cancel" })}
          onKeyDown={onKeyDown}
        >
          <tbody>
            {grid.map((letters, r) => (
              <tr key={r}>
                {letters.map((letter, c) => (
                  <td
                    key={c}
                    tabIndex={areSameCell(cursor, { r, c }) ? 0 : -1}
                    aria-selected={selected.some((cell) => areSameCell(cell, { r, c }))}
                  >
                    {letter}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Frame>
  );
}

/** A thick line with round ends, from the first cell to the last. */
function Capsule({ cells, colour }: Stroke) {
  const [first, last] = [cells[0], cells.at(-1)];
  return (
    first && last && <line x1={first.c} y1={first.r} x2={last.c} y2={last.r} stroke={colour} />
  );
}
