// Checks a sudoku with plain sets and loops. It shares nothing with the engine.
import { fillings, isConnected, layoutOf, range, sum, waysToSum } from "./sudoku-layout.js";

const LEVELS = ["easy", "medium", "hard", "expert", "diabolical"];
// oxfmt-ignore
const CLUE_RANGES = {
  4: [[9, 12], [7, 8], [6, 6], [5, 5], [4, 4]],
  6: [[16, 22], [11, 15], [10, 14], [9, 13], [8, 12]],
  "6 x": [[14, 20], [9, 12], [7, 11], [6, 10], [5, 10]],
  "6 jigsaw": [[14, 20], [9, 12], [7, 11], [6, 10], [5, 10]],
  "6 killer": [[8, 12], [2, 5], [0, 0], [0, 0], [0, 0]],
  "6 thermo": [[8, 14], [4, 8], [2, 7], [1, 6], [0, 6]],
  8: [[30, 38], [24, 29], [21, 26], [19, 24], [17, 23]],
  9: [[36, 46], [32, 35], [28, 31], [24, 27], [22, 23]],
  "9 x": [[34, 42], [27, 33], [24, 30], [21, 27], [18, 25]],
  "9 jigsaw": [[34, 42], [27, 33], [24, 30], [21, 27], [18, 25]],
  "9 killer": [[24, 32], [6, 14], [0, 0], [0, 0], [0, 0]],
  "9 thermo": [[24, 32], [17, 23], [15, 21], [13, 19], [10, 18]],
  12: [[68, 82], [56, 64], [53, 61], [51, 59], [48, 57]],
  16: [[120, 145], [96, 100], [93, 98], [91, 96], [89, 94]],
  25: [[320, 355], [240, 250], [238, 250], [236, 250], [234, 250]],
  "25 symmetric": [[320, 355], [255, 270], [253, 268], [251, 266], [250, 265]],
};

const count = (mask: number): number => (mask === 0 ? 0 : 1 + count(mask & (mask - 1)));
const bitsOf = (mask: number): number[] =>
  mask === 0 ? [] : [mask & -mask, ...bitsOf(mask & (mask - 1))];

function subsets<T>(items: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

/** Pencil marks, one bit a digit, and the techniques of each tier as their definitions give them. */
class Marks {
  constructor(puzzle) {
    const grid = puzzle.grid ?? puzzle;
    Object.assign(this, layoutOf(puzzle));
    this.digits = range(this.side).map((digit) => 1 << digit);
    this.knownWays = new Map();
    this.marks = grid.flat().map((value) => (value ? 1 << (value - 1) : 2 ** grid.length - 1));
    this.settled = this.marks.map(() => false);
  }

  copy(): Marks {
    return Object.assign(Object.create(Marks.prototype), this, {
      marks: [...this.marks],
      settled: [...this.settled],
    });
  }

  strike(cells: Iterable<number>, mask: number): void {
    for (const cell of cells) {
      this.changed ||= (this.marks[cell] & mask) !== 0;
      this.marks[cell] &= ~mask;
    }
  }

  placesOf(unit: number[], digit: number): number[] {
    return unit.filter((cell) => this.marks[cell] & digit);
  }

  seeingAll(cells: number[]): number[] {
    return [...this.peers[cells[0]]].filter((other) =>
      cells.every((cell) => this.peers[cell].has(other)),
    );
  }

  nakedSingles(): void {
    this.marks.forEach((mask, cell) => {
      if (this.settled[cell] || count(mask) !== 1) return;
      this.settled[cell] = true;
      this.strike(this.peers[cell], mask);
    });
  }

  hiddenSingles(): void {
    for (const unit of this.units) {
      let [once, twice] = [0, 0];
      for (const cell of unit)
        [once, twice] = [once | this.marks[cell], twice | (once & this.marks[cell])];
      if (count(once) < unit.length) this.marks[unit[0]] = 0;
      for (const cell of unit) if (this.marks[cell] & ~twice) this.strike([cell], twice);
    }
  }

  lockedCandidates(): void {
    for (const unit of this.units) {
      for (const digit of this.digits) {
        const places = this.placesOf(unit, digit);
        for (const other of places.length > 1 ? this.unitsOf[places[0]] : []) {
          if (places.every((cell) => other.includes(cell)))
            this.strike(
              other.filter((cell) => !unit.includes(cell)),
              digit,
            );
        }
      }
    }
  }

  valuesOf(cell: number): number[] {
    return bitsOf(this.marks[cell]).map((bit) => 32 - Math.clz32(bit));
  }

  /** Keeps the digits of `cells` that are in one of these ways of filling them. */
  keep(cells: number[], ways: number[][]): void {
    cells.forEach((cell, at) =>
      this.strike([cell], ~ways.reduce((all, way) => all | (1 << (way[at] - 1)), 0)),
    );
  }

  waysOf(group): number[][] {
    const key = `${group.cells} ${group.cells.map((cell) => this.marks[cell])}`;
    if (!this.knownWays.has(key))
      this.knownWays.set(
        key,
        waysToSum(this, group, (cell) => this.valuesOf(cell)),
      );
    return this.knownWays.get(key);
  }

  sums(groups): void {
    for (const group of groups) this.keep(group.cells, this.waysOf(group));
  }

  thermometers(): void {
    for (const cells of this.thermos)
      this.keep(
        cells,
        fillings(
          cells.map((cell) => this.valuesOf(cell)),
          (a, b) => a < b,
        ),
      );
  }

  cagePointing(): void {
    for (const cage of this.cages) {
      for (const [index, digit] of this.digits.entries()) {
        const places = this.placesOf(cage.cells, digit);
        if (places.length > 0 && this.waysOf(cage).every((way) => way.includes(index + 1)))
          this.strike(this.seeingAll(places), digit);
      }
    }
  }

  sets(size: number): void {
    for (const unit of this.units) {
      const open = unit.filter((cell) => count(this.marks[cell]) > 1);
      for (const cells of subsets(
        open.filter((cell) => count(this.marks[cell]) <= size),
        size,
      )) {
        const digits = cells.reduce((all, cell) => all | this.marks[cell], 0);
        if (count(digits) === size)
          this.strike(
            open.filter((cell) => !cells.includes(cell)),
            digits,
          );
      }
      const scarce = this.digits.filter((digit) =>
        [2, size].includes(this.placesOf(unit, digit).length),
      );
      for (const digits of subsets(scarce, size).map((some) =>
        some.reduce((all, digit) => all | digit),
      )) {
        if (this.placesOf(unit, digits).length === size)
          this.strike(this.placesOf(unit, digits), ~digits);
      }
    }
  }

  fish(size: number): void {
    for (const [lines, crossing] of [
      [this.rows, this.cols],
      [this.cols, this.rows],
    ]) {
      for (const digit of this.digits) {
        for (const base of subsets(
          lines.filter((line) => [2, size].includes(this.placesOf(line, digit).length)),
          size,
        )) {
          const places = base.flatMap((line) => this.placesOf(line, digit));
          const cover = crossing.filter((line) => places.some((cell) => line.includes(cell)));
          if (cover.length === size)
            this.strike(
              cover.flat().filter((cell) => !places.includes(cell)),
              digit,
            );
        }
      }
    }
  }

  xyzWings(): void {
    this.marks.forEach((pivot, cell) => {
      if (count(pivot) !== 3) return;
      const wings = [...this.peers[cell]].filter(
        (peer) => count(this.marks[peer]) === 2 && !(this.marks[peer] & ~pivot),
      );
      for (const [a, b] of subsets(wings, 2)) {
        const shared = this.marks[a] & this.marks[b];
        if (count(shared) === 1) this.strike(this.seeingAll([cell, a, b]), shared);
      }
    });
  }

  /** `forced` gives what must be true when a candidate is false. An XY-wing is a short XY-chain. */
  chains(forced: (cell: number, digit: number) => [number, number][]): void {
    this.marks.forEach((mask, start) => {
      for (const wanted of count(mask) > 1 ? bitsOf(mask) : []) {
        const truths = forced(start, wanted);
        const seen = new Set();
        for (const [cell, digit] of truths) {
          if (seen.size === seen.add(`${cell} ${digit}`).size) continue;
          if (digit === wanted) this.strike(this.seeingAll([start, cell]), digit);
          for (const peer of this.peers[cell])
            if (this.marks[peer] & digit) truths.push(...forced(peer, digit));
        }
      }
    });
  }

  /** Applies the techniques up to `tier` until nothing changes, and says whether all is solved. */
  solve(tier: number): boolean {
    const onlyOther = (unit, cell, digit) => {
      const others = this.placesOf(unit, digit).filter((other) => other !== cell);
      return others.length === 1 ? [[others[0], digit]] : [];
    };
    const isNearlyFull = ({ cells }) => cells.filter((cell) => !this.settled[cell]).length <= 1;
    const fewLeftovers = this.leftovers.filter(({ cells }) => cells.length <= 2);
    const techniques = [
      () => (this.nakedSingles(), this.sums(this.cages.filter(isNearlyFull)), this.thermometers()),
      () => (this.hiddenSingles(), this.sums(this.cages)),
      () => (this.lockedCandidates(), this.sets(2), this.cagePointing(), this.sums(fewLeftovers)),
      () => (this.sums(this.leftovers), this.sets(3), this.fish(2), this.fish(3), this.xyzWings()),
      () =>
        this.chains((cell, digit) =>
          this.unitsOf[cell].flatMap((unit) => onlyOther(unit, cell, digit)),
        ),
      () =>
        this.chains((cell, digit) =>
          count(this.marks[cell] & ~digit) === 1 ? [[cell, this.marks[cell] & ~digit]] : [],
        ),
    ].slice(0, tier === 3 ? undefined : tier + 1);
    const isDone = () => this.marks.includes(0) || this.settled.every(Boolean);
    const applies = (technique) => {
      const before = this.settled.filter(Boolean).length;
      this.changed = false;
      technique();
      return this.changed || this.settled.filter(Boolean).length > before;
    };
    while (!isDone() && techniques.some(applies));
    return isDone() && !this.marks.includes(0);
  }

  solutions(limit: number): number {
    if (this.solve(1)) return 1;
    if (this.marks.includes(0)) return 0;
    const sizes = this.marks.map((mask) => (count(mask) > 1 ? count(mask) : Infinity));
    const cell = sizes.indexOf(Math.min(...sizes));
    let found = 0;
    for (const digit of bitsOf(this.marks[cell])) {
      const guess = this.copy();
      guess.marks[cell] = digit;
      if (found < limit) found += guess.solutions(limit - found);
    }
    return found;
  }

  /** Strikes out one candidate of a pair that singles refute. It keeps a large grid's search short. */
  refuteOne(): boolean {
    return this.marks.some((mask, cell) =>
      (count(mask) === 2 ? bitsOf(mask) : []).some((digit) => {
        const guess = this.copy();
        guess.marks[cell] = digit;
        guess.solve(1);
        if (guess.marks.includes(0)) this.marks[cell] ^= digit;
        return guess.marks.includes(0);
      }),
    );
  }
}

/** How many solutions a grid, or a grid with its rules, has, up to `limit`. */
export function countSolutions(puzzle, limit = 2): number {
  const marks = new Marks(puzzle);
  if (marks.side > 9 || marks.cages.length > 0)
    while (!marks.solve(3) && !marks.marks.includes(0) && marks.refuteOne());
  return marks.solutions(limit);
}

/** The lowest tier that solves a grid, or a grid with its rules. */
export function levelOf(puzzle): string {
  const marks = new Marks(puzzle);
  return LEVELS[[0, 1, 2, 3].find((tier) => marks.solve(tier)) ?? 4];
}

function clueRange({ size, symmetry, variant, minimal, clues }, level: string): number[] {
  if (clues) return [clues.min, clues.max];
  if (minimal) return [0, size * size];
  const kind = size === 25 && symmetry !== "none" ? "symmetric" : variant;
  return CLUE_RANGES[kind ? `${size} ${kind}` : size][LEVELS.indexOf(level)];
}

/** What is wrong with a generated puzzle of any size and variant. */
export function sudokuViolations(puzzle): string[] {
  const { grid, solution, size, clueCount, symmetry, targetDifficulty, actualDifficulty } = puzzle;
  const isPaired = size === 4 && ["rotational", "reflectional"].includes(symmetry);
  const level = isPaired && targetDifficulty === "expert" ? "hard" : targetDifficulty;
  const [fewest, most] = clueRange(puzzle, level);
  const imageOf = {
    none: (r, c) => [r, c],
    rotational: (r, c) => [size - 1 - r, size - 1 - c],
    reflectional: (r, c) => [r, size - 1 - c],
    diagonal: (r, c) => [c, r],
  }[symmetry];
  const { units, boxes, cages, thermos } = layoutOf(puzzle);
  const [clues, full] = [grid.flat(), solution.flat()];
  const digitsIn = (cells) => cells.map((cell) => full[cell]);
  const without = (row, col) => {
    const gone = [[row, col], imageOf(row, col)].map(String);
    const rest = grid.map((cells, r) =>
      cells.map((value, c) => (gone.includes(`${r},${c}`) ? 0 : value)),
    );
    return { ...puzzle, grid: rest };
  };
  const caged = cages.flatMap(({ cells }) => cells);
  const checks = {
    "the solution breaks a rule":
      units.every((unit) => range(size).every((digit) => digitsIn(unit).includes(digit + 1))) &&
      cages.every(
        ({ cells, total }) =>
          sum([...new Set(digitsIn(cells))]) === total && sum(digitsIn(cells)) === total,
      ) &&
      thermos.every((cells) =>
        digitsIn(cells).every((digit, at, all) => at === 0 || digit > all[at - 1]),
      ),
    "a part is misshapen":
      [...boxes, ...thermos, ...cages.map(({ cells }) => cells)].every(
        (cells) => cells.length > 1 && isConnected(cells, size),
      ) &&
      (puzzle.variant !== "killer" ||
        (new Set(caged).size === size * size && caged.length === size * size)) &&
      (puzzle.variant !== "thermo" || thermos.length > 0),
    "a clue is not in the solution":
      clues.length === size * size &&
      clues.every((value, cell) => value === 0 || value === full[cell]),
    "wrong clue count":
      clues.filter(Boolean).length === clueCount && clueCount >= fewest && clueCount <= most,
    "no symmetry": grid.every((row, r) =>
      row.every((value, c) => !value === !grid[imageOf(r, c)[0]][imageOf(r, c)[1]]),
    ),
    "not one solution": countSolutions(puzzle) === 1,
    "not minimal":
      !puzzle.minimal ||
      grid.every((row, r) => row.every((value, c) => !value || countSolutions(without(r, c)) > 1)),
    "wrong level": actualDifficulty === level && (size === 4 || levelOf(puzzle) === level),
  };
  return Object.keys(checks).filter((fault) => !checks[fault]);
}
