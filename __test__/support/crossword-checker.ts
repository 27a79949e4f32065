// Checks crosswords from their grids alone. It shares no code with the engine.

/** Unaccented capitals. */
export const plain = (text) =>
  text
    .toUpperCase()
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE")
    .normalize("NFD")
    .replace(/[^A-Z]/g, "");

export const entriesOf = ({ across, down }) => [...across, ...down];

const keyOf = ({ row, col }) => `${row},${col}`;

/** Every run of two letters or more: its direction, its cells as [row, col], and its text. */
export function runsOf(rows) {
  const runs = [];
  for (const [row, line] of rows.entries()) {
    for (const col of line.keys()) {
      for (const [direction, down, right] of [
        ["across", 0, 1],
        ["down", 1, 0],
      ]) {
        if (rows[row - down]?.[col - right]) continue;
        const cells = [];
        for (let [r, c] = [row, col]; rows[r]?.[c]; r += down, c += right) cells.push([r, c]);
        const text = cells.map(([r, c]) => rows[r][c]).join("");
        if (cells.length > 1) runs.push({ direction, cells, text });
      }
    }
  }
  return runs;
}

/** How many separate groups the letters form. */
export function countIslands(rows) {
  const left = rows.map((line) => line.map(Boolean));
  const erase = (row, col) => {
    if (!left[row]?.[col]) return 0;
    left[row][col] = false;
    erase(row - 1, col);
    erase(row + 1, col);
    erase(row, col - 1);
    erase(row, col + 1);
    return 1;
  };
  return rows.flatMap((line, row) => line.filter((_, col) => erase(row, col))).length;
}

/** The lines of ten characters that a clue takes, when it breaks at spaces and after hyphens. */
export const linesOf = (clue) => clue.match(/\S.{0,9}(?:(?<=-)|(?= |$))|\S+/gu)?.length ?? 0;

function clueCellFaults(puzzle, isShaped) {
  const faults = [];
  const outside = new Set(puzzle.outside?.map(keyOf));
  const entries = entriesOf(puzzle);
  for (const { answer, row, col, clueCell } of entries) {
    const isBeside = [`1,0`, `0,1`].includes(`${row - clueCell.row},${col - clueCell.col}`);
    if (
      !isBeside ||
      puzzle.rows[clueCell.row]?.[clueCell.col] !== null ||
      outside.has(keyOf(clueCell))
    )
      faults.push(`${answer} has no clue cell beside it`);
  }
  for (const [row, line] of puzzle.rows.entries()) {
    for (const [col, letter] of line.entries()) {
      const isOnEdge = row === 0 || col === 0;
      if (isOnEdge && !isShaped && (letter === null) !== ((row + col) % 2 === 0))
        faults.push(`the edge does not alternate at ${row},${col}`);
      if (letter !== null || outside.has(keyOf({ row, col }))) continue;
      const held = entries.filter(({ clueCell }) => clueCell.row === row && clueCell.col === col);
      if (held.length < 1 || held.length > 2) faults.push(`${held.length} clues at ${row},${col}`);
      // The caller's own clue is kept whatever its length.
      if (
        held.some(({ clue, themed }) => clue === "" || (!themed && linesOf(clue) > 4 / held.length))
      )
        faults.push(`a clue does not fit at ${row},${col}`);
    }
  }
  return faults;
}

function mysteryFaults({ rows, mystery: { word, cells }, ...puzzle }) {
  const faults = [];
  if (cells.map(({ row, col }) => rows[row][col]).join("") !== plain(word))
    faults.push("the mystery word is not spelt");
  if (new Set(cells.map(keyOf)).size < cells.length) faults.push("a mystery cell serves twice");
  if (entriesOf(puzzle).some(({ answer }) => answer === plain(word)))
    faults.push("the mystery word is an answer");
  return faults;
}

/** The most cells of the mystery word that one entry holds. */
export function mostMysteryCells({ rows, mystery }) {
  const numbered = new Set(mystery.cells.map(keyOf));
  return Math.max(
    ...runsOf(rows).map(({ cells }) => cells.filter((cell) => numbered.has(String(cell))).length),
  );
}

const SMALL_WORDS = new Set(
  "AUX CES DES EST ILS LES LUI MES MON ONT PAR PAS QUE QUI SES SON SUR TES TON UNE".split(" "),
);

/** The clues that hold another answer of the grid, of three letters or more. */
export function namingFaults(puzzle) {
  const answers = new Set(entriesOf(puzzle).map(({ answer }) => answer));
  if (puzzle.mystery) answers.add(puzzle.mystery.answer);
  return entriesOf(puzzle).flatMap(({ clue }) =>
    clue
      .split(/\P{L}+/u)
      .map(plain)
      .filter((word) => word.length > 2 && !SMALL_WORDS.has(word) && answers.has(word))
      .map((word) => `"${clue}" names ${word}`),
  );
}

/** The cells that are not what `template` says. In an arrow word, a block with no clue may be outside. */
export function templateFaults({ kind, rows, outside = [] }, template) {
  const left = new Set(outside.map(keyOf));
  if (rows.length !== template.length || rows[0].length !== template[0].length)
    return ["wrong size"];
  return rows.flatMap((line, row) =>
    line.flatMap((letter, col) => {
      const isOutside = left.has(keyOf({ row, col }));
      const isInside = !isOutside || kind === "arrowword";
      const rules = {
        "?": isInside,
        ".": letter !== null,
        "#": letter === null && isInside,
        _: isOutside,
      };
      const mark = template[row][col];
      return (rules[mark] ?? letter === plain(mark)) ? [] : `${row},${col} is not ${mark}`;
    }),
  );
}

/** Everything that is wrong with a grid. `lemmas` maps an answer to the lemmas that it has. */
export function faultsOf(puzzle, lemmas = new Map(), isShaped = Boolean(puzzle.outside)) {
  const { rows, kind } = puzzle;
  const runs = runsOf(rows);
  const starts = [...new Set(runs.map(({ cells }) => String(cells[0])))];
  const faults = [];
  for (const direction of ["across", "down"]) {
    const read = runs
      .filter((run) => run.direction === direction)
      .map(({ cells, text }) => [
        starts.indexOf(String(cells[0])) + 1,
        cells[0],
        cells.length,
        text,
      ]);
    const listed = puzzle[direction].map((e) => [e.number, e.row, e.col, e.len, e.answer]);
    if (read.join(" ") !== listed.join(" "))
      faults.push(`the entries ${direction} are not the runs`);
  }
  if (rows.some((line) => line.length !== rows[0].length)) faults.push("rows differ in length");
  if (puzzle.mystery) faults.push(...mysteryFaults(puzzle));
  if (countIslands(rows) !== 1) faults.push("the letters are not connected");
  const meanings = runs.flatMap(({ text }) => [...new Set([text, ...(lemmas.get(text) ?? [])])]);
  if (new Set(meanings).size < meanings.length) faults.push("a word is there twice");
  for (const { word, answer, clue } of entriesOf(puzzle)) {
    if (plain(word) !== plain(answer)) faults.push(`${word} is not ${answer}`);
    if (
      clue
        .split(/\P{L}+/u)
        .map(plain)
        .includes(answer)
    )
      faults.push(`${answer} is in its clue`);
    if (kind === "crossword" && clue === "") faults.push(`${answer} has no clue`);
  }
  return kind === "arrowword" ? [...faults, ...clueCellFaults(puzzle, isShaped)] : faults;
}

/** Every way to write a fill-in's words in its grid, by plain backtracking. */
export function fillInSolutions({ rows }, givens) {
  const runs = runsOf(rows);
  const unused = new Set(runs.map(({ text }) => text));
  const grid = rows.map((line) => line.map(() => null));
  for (const { row, col } of givens) grid[row][col] = rows[row][col];
  const wordsFor = ({ cells }) =>
    [...unused].filter(
      (word) =>
        word.length === cells.length &&
        cells.every(([r, c], index) => (grid[r][c] ?? word[index]) === word[index]),
    );
  const solutions = [];
  const fill = (open) => {
    if (open.length === 0) return void solutions.push(structuredClone(grid));
    const choices = open.map((run) => ({ run, words: wordsFor(run) }));
    const { run, words } = choices.reduce((a, b) => (b.words.length < a.words.length ? b : a));
    const before = run.cells.map(([r, c]) => grid[r][c]);
    for (const word of words) {
      run.cells.forEach(([r, c], index) => (grid[r][c] = word[index]));
      unused.delete(word);
      fill(open.filter((other) => other !== run));
      unused.add(word);
      run.cells.forEach(([r, c], index) => (grid[r][c] = before[index]));
    }
  };
  fill(runs);
  return solutions;
}

/** The words of `known` that a left part makes with a right part that is not its own. */
export function strayWords({ pairs }, known) {
  const words = new Set(pairs.map(({ word }) => plain(word)));
  return pairs
    .flatMap((left) =>
      pairs.filter((right) => right !== left).map((r) => plain(left.part1 + r.part2)),
    )
    .filter((word) => words.has(word) || known.has(word));
}

/** The parts of mots coupés as they are shown, after the left column. */
export function columnsOf({ pairs, part2Order, part3Order, decoys = [] }) {
  const find = (id) => [...pairs, ...decoys].find((it) => it.id === id);
  return {
    middles: part3Order ? part2Order.map((id) => find(id).part2) : [],
    endings: (part3Order ?? part2Order).map(find).map((it) => it.part ?? it.part3 ?? it.part2),
  };
}

/** The other words that a left part can make, by any middle and any ending, with no clue to tell. */
export function unsettledWords(puzzle, known) {
  const { middles, endings } = columnsOf(puzzle);
  const listed = new Set(puzzle.pairs.map(({ word }) => plain(word)));
  return puzzle.pairs
    .filter(({ clue }) => !(puzzle.showClues && clue))
    .flatMap(({ word, part1 }) =>
      ["", ...middles]
        .flatMap((middle) => endings.map((ending) => part1 + middle + ending))
        .filter((made) => plain(made) !== plain(word))
        .filter((made) => listed.has(plain(made)) || known.has(plain(made), made)),
    );
}
