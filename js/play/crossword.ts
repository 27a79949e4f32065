// The game of every crossword with a grid: criss-cross, mots casés, mots croisés and mots fléchés.
import {
  positionsOf,
  restoreBoard,
  travel,
  write,
  type GameBoard,
  type GameStatus,
  type GridPosition,
} from "./board.js";
import {
  readCrossword,
  type CrosswordSlot,
  type PlayableCrossword,
  type PlayedCrossword,
} from "./crossword-slots.js";
import { unknownMove } from "./refusal.js";
import { cellAt, isSame, membersOf, savedOn } from "./saved.js";

/** A crossword in play. It is plain data. A cell is a letter, `""` if empty, or `null`. */
export type CrosswordGame = GameBoard<string | null> & {
  version: 1;
  puzzle: PlayedCrossword;
  /** The cell that takes the next letter, and the index of the slot that is being written. */
  cursor: GridPosition & { slot: number };
};

/** Selecting the cursor's cell again turns to the slot that crosses it. */
export type CrosswordMove =
  | { type: "select"; row: number; col: number }
  | { type: "select-slot"; slot: number }
  | { type: "step"; dr: number; dc: number }
  | { type: "type"; text: string }
  | { type: "erase" | "reveal" | "undo" | "redo" | "restart" };

/**
 * Starts a game. With `saved`, a game or its JSON, it goes on from there; whatever in it does not
 * fit this puzzle is left out.
 */
export function createCrosswordGame(crossword: PlayableCrossword, saved?: unknown): CrosswordGame {
  const puzzle = readCrossword(crossword);
  const earlier = savedOn(puzzle, saved);
  const board = restoreBoard(puzzle.rows, earlier, (content, at) => {
    const answer = cellAt(puzzle.rows, at.row, at.col) ?? null;
    if (answer === null || isGiven(puzzle, at)) return answer;
    return typeof content === "string" && /^\p{L}$/u.test(content) ? content : "";
  });
  const game: CrosswordGame = { version: 1, puzzle, ...board, cursor: startOf(puzzle, 0) };
  const { row, col, slot } = membersOf(earlier.cursor);
  return select(game, { row, col } as GridPosition, (index) => index === slot);
}

function isGiven({ givens }: PlayedCrossword, { row, col }: GridPosition): boolean {
  return givens.some((given) => given.row === row && given.col === col);
}

function startOf({ slots }: PlayedCrossword, slot: number): CrosswordGame["cursor"] {
  return { ...((slots[slot] as CrosswordSlot).cells[0] as GridPosition), slot };
}

/** Moves the cursor to a cell, in the slot that `prefers` accepts if the cell has one. */
function select(
  game: CrosswordGame,
  { row, col }: GridPosition,
  prefers: (index: number, slot: CrosswordSlot) => boolean,
): CrosswordGame {
  const through = [...game.puzzle.slots.entries()].filter(([, { cells }]) =>
    cells.some((cell) => cell.row === row && cell.col === col),
  );
  const [slot] = through.find((entry) => prefers(...entry)) ?? through[0] ?? [];
  return slot === undefined ? game : { ...game, cursor: { row, col, slot } };
}

/** The cells of the cursor's slot, and the cursor's place among them. */
function cursorSlot({ puzzle, cursor }: CrosswordGame) {
  const { cells, direction } = puzzle.slots[cursor.slot] as CrosswordSlot;
  const at = cells.findIndex(({ row, col }) => row === cursor.row && col === cursor.col);
  return { cells, direction, at };
}

/** The letters of `text` as this grid writes them: é is E and œ is OE, but Ñ stays if it is used. */
function lettersOf(text: unknown, { rows }: PlayedCrossword): string[] {
  const used = new Set(rows.flat());
  const plain = (letter: string) => letter.normalize("NFKD").replace("Œ", "OE").replace("Æ", "AE");
  const typed = typeof text === "string" ? text.normalize().toUpperCase() : "";
  const spelt = Array.from(typed, (letter) => (used.has(letter) ? letter : plain(letter)));
  return spelt.join("").match(/\p{L}/gu) ?? [];
}

/** Writes from the cursor to the end of its slot at most. A given takes its letter unchanged. */
function type(game: CrosswordGame, letters: string[]): CrosswordGame {
  if (letters.length === 0) return game;
  const { cells, at } = cursorSlot(game);
  const edits = cells
    .slice(at, at + letters.length)
    .map((cell, index) => ({ ...cell, content: letters[index] as string | null }))
    .filter((cell) => !isGiven(game.puzzle, cell));
  const next = cells[Math.min(at + letters.length, cells.length - 1)];
  return { ...write(game, edits), cursor: { ...game.cursor, ...next } };
}

/** Backspace: empties the cursor's cell or, if there is nothing to empty, the one before. */
function erase(game: CrosswordGame): CrosswordGame {
  const { cells, at } = cursorSlot(game);
  const isWritten = (cell: GridPosition) =>
    Boolean(game.cells[cell.row]?.[cell.col]) && !isGiven(game.puzzle, cell);
  const cell = cells[isWritten(game.cursor) ? at : Math.max(0, at - 1)] as GridPosition;
  const edits = isWritten(cell) ? [{ ...cell, content: "" as string | null }] : [];
  return { ...write(game, edits), cursor: { ...game.cursor, ...cell } };
}

/** An arrow key: the next letter cell that way, over any blocks. */
function step(game: CrosswordGame, dr: number, dc: number): CrosswordGame {
  if (!dr && !dc) return game;
  let { row, col } = game.cursor;
  do [row, col] = [row + Math.sign(dr), col + Math.sign(dc)];
  while (cellAt(game.cells, row, col) === null);
  return select(game, { row, col }, (_, slot) => slot.direction === (dc ? "across" : "down"));
}

/** The game after one move. It changes nothing in `game`, and ignores a cell that takes no letter. */
export function playCrossword(game: CrosswordGame, move: CrosswordMove): CrosswordGame {
  const { puzzle, cursor } = game;
  switch (move?.type) {
    case "select": {
      const turns = move.row === cursor.row && move.col === cursor.col;
      const { direction } = cursorSlot(game);
      return select(game, move, (_, slot) => (slot.direction === direction) !== turns);
    }
    case "select-slot":
      return Number.isInteger(move.slot) && puzzle.slots[move.slot]
        ? { ...game, cursor: startOf(puzzle, move.slot) }
        : game;
    case "step":
      return step(game, move.dr, move.dc);
    case "type":
      return type(game, lettersOf(move.text, puzzle));
    case "erase":
      return erase(game);
    case "reveal":
      return type(game, [puzzle.rows[cursor.row]?.[cursor.col] as string]);
    case "undo":
    case "redo":
      return travel(game, move.type);
    case "restart": {
      const written = positionsOf(game.cells).filter(
        (at) => game.cells[at.row]?.[at.col] && !isGiven(puzzle, at),
      );
      return write(
        game,
        written.map((at) => ({ ...at, content: "" as string | null })),
      );
    }
    default:
      throw unknownMove(
        move,
        "select, select-slot, step, type, erase, reveal, undo, redo, restart",
      );
  }
}

/** The letters that differ from the solution. */
export function crosswordMistakes({ puzzle, cells }: CrosswordGame): GridPosition[] {
  return positionsOf(cells).filter(
    ({ row, col }) => cells[row]?.[col] && cells[row][col] !== puzzle.rows[row]?.[col],
  );
}

/** A full grid is `solved` if every letter is right. */
export function crosswordStatus({ puzzle, cells }: CrosswordGame): GameStatus {
  if (cells.flat().includes("")) return "playing";
  return isSame(puzzle.rows, cells) ? "solved" : "wrong";
}
