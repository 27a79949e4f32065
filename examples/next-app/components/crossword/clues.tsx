import type { Crossword } from "@mots/engine/crossword";
import type { CrosswordGame, CrosswordMove, CrosswordSlot } from "@mots/engine/play";

type Kind = Crossword["kind"];

const HEADINGS = { across: "Horizontalement", down: "Verticalement" };

/** The label of a row of mots croisés, up to XXXIX. */
export function roman(number: number): string {
  const units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
  return "X".repeat(Math.floor(number / 10)) + units[number % 10];
}

/** Newspapers number rows and columns, and school crosswords number cells. */
export function slotName({ direction, number, cells: [start] }: CrosswordSlot, kind: Kind): string {
  if (kind === "criss-cross") return `${number}.`;
  if (kind !== "crossword" || !start) return direction === "across" ? "→" : "↓";
  return `${direction === "across" ? roman(start.row + 1) : start.col + 1}.`;
}

export function Clues(props: { game: CrosswordGame; kind: Kind; goTo: (slot: number) => void }) {
  const { game, kind, goTo } = props;
  const clued = [...game.puzzle.slots.entries()].filter(([, { clue }]) => clue);
  // By column, as the labels of mots croisés run.
  const order = ([, { direction, cells }]: [number, CrosswordSlot]) =>
    kind === "crossword" && direction === "down" ? (cells[0]?.col ?? 0) : 0;
  return (
    <div className="clues">
      {Object.entries(HEADINGS).map(([direction, heading]) => {
        const listed = clued.filter(([, slot]) => slot.direction === direction);
        return (
          <section key={direction} hidden={listed.length === 0}>
            <h2>{heading}</h2>
            {listed
              .sort((a, b) => order(a) - order(b))
              .map(([index, slot]) => (
                <button
                  key={index}
                  aria-current={index === game.cursor.slot}
                  onClick={() => goTo(index)}
                >
                  <b>{slotName(slot, kind)}</b> {slot.clue}
                </button>
              ))}
          </section>
        );
      })}
    </div>
  );
}

/** The words that have no clue, shortest first. A tap writes one in the current slot. */
export function WordBank(props: {
  game: CrosswordGame;
  play: (...moves: CrosswordMove[]) => void;
}) {
  const { game, play } = props;
  const { slots } = game.puzzle;
  const written = slots.map(({ cells }) =>
    cells.map((at) => game.cells[at.row]?.[at.col]).join(""),
  );
  const words = slots
    .filter(({ clue }) => !clue)
    .map(({ answer }) => answer)
    .sort((a, b) => a.length - b.length || a.localeCompare(b, "fr"));
  const { slot } = game.cursor;
  return (
    <div className="bank">
      {words.map((text) => {
        const fits = text.length === slots[slot]?.answer.length;
        return (
          <button
            key={text}
            aria-disabled={!fits}
            onClick={() => fits && play({ type: "select-slot", slot }, { type: "type", text })}
          >
            {written.includes(text) ? <del>{text}</del> : text}
          </button>
        );
      })}
    </div>
  );
}
