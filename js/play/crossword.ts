// The game of every crossword with a grid: criss-cross, mots casés, mots croisés and mots fléchés.
import { isRecord, mustBe } from "../options.js";
import {
  hasBoard,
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
import { checkNumbers, notAGame, unknownMove } from "./refusal.js";
import { cellAt, isSame, membersOf, savedOn } from "./saved.js";
import { has, isListOf, isRowsOf, isText } from "./shapes.js";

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
  const used = new Set(puzzle.rows.flat());
  const board = restoreBoard(puzzle.rows, earlier, (content, at) => {
    const answer = cellAt(puzzle.rows, at.row, at.col) ?? null;
    if (answer === null || isGiven(puzzle, at)) return answer;
    return isText(content) && (used.has(content) || /^\p{L}$/u.test(content)) ? content : "";
  });
  const game: CrosswordGame = { version: 1, puzzle, ...board, cursor: startOf(puzzle, 0) };
  const { row, col, slot } = membersOf(earlier.cursor);
  return select(game, { row, col } as GridPosition, (index) => index === slot);
}

function checkGame(game: CrosswordGame): void {
  const { rows, slots, givens } = membersOf(membersOf(game).puzzle);
  const isContent = (cell: unknown) => cell === null || isText(cell);
  const isLetter = (at: unknown) =>
    !!cellAt(rows as unknown[][], membersOf(at).row, membersOf(at).col);
  const isRun = (cells: unknown) => isListOf(cells, isLetter) && cells.length > 0;
  const isGame =
    isRowsOf(rows, isContent) &&
    isListOf(slots, (slot) => has(slot, { cells: isRun })) &&
    isListOf(givens, isRecord) &&
    hasBoard(game, rows, isContent) &&
    has(game.cursor, { slot: (slot) => Number.isInteger(slot) && (slot as number) in slots }) &&
    cursorSlot(game).at >= 0;
  if (!isGame) throw notAGame("createCrosswordGame");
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
function lettersOf(text: string, { rows }: PlayedCrossword): string[] {
  // Longest first, since a Hindi or Thai cell is a letter with its marks.
  const used = [...new Set(rows.flat())].filter(isText).sort((a, b) => b.length - a.length);
  const plain = (letter: string) => letter.normalize("NFKD").replace("Œ", "OE").replace("Æ", "AE");
  const typed = text.normalize().toUpperCase();
  const letters = [];
  for (let at = 0; at < typed.length;) {
    const cell = used.find((letter) => letter && typed.startsWith(letter, at));
    const next = cell ?? String.fromCodePoint(typed.codePointAt(at) as number);
    letters.push(...(cell ? [cell] : (plain(next).match(/\p{L}/gu) ?? [])));
    at += next.length;
  }
  return letters;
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
  checkGame(game);
  const { puzzle, cursor } = game;
  switch (move?.type) {
    case "select": {
      checkNumbers(move, "row", "col");
      const turns = move.row === cursor.row && move.col === cursor.col;
      const { direction } = cursorSlot(game);
      return select(game, move, (_, slot) => (slot.direction === direction) !== turns);
    }
    case "select-slot":
      checkNumbers(move, "slot");
      return puzzle.slots[move.slot] ? { ...game, cursor: startOf(puzzle, move.slot) } : game;
    case "step":
      checkNumbers(move, "dr", "dc");
      return step(game, move.dr, move.dc);
    case "type":
      if (!isText(move.text)) throw mustBe("move.text", "a string", move.text);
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

/** The letters that differ from the solution. A solved grid has none. */
export function crosswordMistakes(game: CrosswordGame): GridPosition[] {
  if (crosswordStatus(game) === "solved") return [];
  const { puzzle, cells } = game;
  return positionsOf(cells).filter(
    ({ row, col }) => cells[row]?.[col] && cells[row][col] !== puzzle.rows[row]?.[col],
  );
}

/** A full grid is `solved` if every word is right. Words with no clue may have changed places. */
export function crosswordStatus(game: CrosswordGame): GameStatus {
  checkGame(game);
  const { puzzle, cells } = game;
  if (cells.flat().includes("")) return "playing";
  const wordsIn = (grid: CrosswordGame["cells"]) =>
    puzzle.slots
      .map(({ clue, cells: run }, index) => {
        const letters = run.map(({ row, col }) => cellAt(grid, row, col));
        return [clue ? index : "", ...letters].join();
      })
      .sort();
  return isSame(wordsIn(puzzle.rows), wordsIn(cells)) ? "solved" : "wrong";
}
