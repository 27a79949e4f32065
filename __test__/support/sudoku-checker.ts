// Checks a sudoku with plain sets and loops. It shares nothing with the engine.
type Grid = number[][];

const LEVELS = ["easy", "medium", "hard", "expert", "diabolical"];
// oxfmt-ignore
const BANDS = {
  4: [[9, 12], [7, 8], [6, 6], [5, 5], [4, 4]],
  9: [[36, 46], [32, 35], [28, 31], [24, 27], [22, 23]],
  16: [[120, 145], [96, 100], [93, 98], [91, 96], [89, 94]],
  25: [[320, 355], [240, 250], [238, 250], [236, 250], [234, 250]],
  "25 symmetric": [[320, 355], [255, 270], [253, 268], [251, 266], [250, 265]],
};

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const count = (mask: number): number => (mask === 0 ? 0 : 1 + count(mask & (mask - 1)));
const bitsOf = (mask: number): number[] =>
  mask === 0 ? [] : [mask & -mask, ...bitsOf(mask & (mask - 1))];

function subsets<T>(items: T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(index + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

function layoutFor(side: number) {
  const box = Math.sqrt(side);
  const rows = range(side).map((r) => range(side).map((c) => r * side + c));
  const cols = range(side).map((c) => range(side).map((r) => r * side + c));
  const corner = (b: number) => Math.floor(b / box) * box * side + (b % box) * box;
  const boxes = range(side).map((b) =>
    range(side).map((i) => corner(b) + Math.floor(i / box) * side + (i % box)),
  );
  const units = [...rows, ...cols, ...boxes];
  const unitsOf = range(side * side).map((cell) => units.filter((unit) => unit.includes(cell)));
  const peers = unitsOf.map((own, cell) => new Set(own.flat().filter((other) => other !== cell)));
  return { rows, cols, units, unitsOf, peers, digits: range(side).map((digit) => 1 << digit) };
}

const LAYOUTS = Object.fromEntries([4, 9, 16, 25].map((side) => [side, layoutFor(side)]));

/** Pencil marks, one bit a digit, and the techniques of each tier as their definitions give them. */
class Marks {
  constructor(grid: Grid) {
    Object.assign(this, LAYOUTS[grid.length]);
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
        if (places.length > 1 && places.length ** 2 <= unit.length)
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
    const techniques = [
      () => this.nakedSingles(),
      () => this.hiddenSingles(),
      () => (this.lockedCandidates(), this.sets(2)),
      () => (this.sets(3), this.fish(2), this.fish(3), this.xyzWings()),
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

/** How many solutions a grid has, up to `limit`. */
export function countSolutions(grid: Grid, limit = 2): number {
  const marks = new Marks(grid);
  if (grid.length > 9) while (!marks.solve(3) && !marks.marks.includes(0) && marks.refuteOne());
  return marks.solutions(limit);
}

/** The lowest tier that solves a grid. */
export function levelOf(grid: Grid): string {
  const marks = new Marks(grid);
  return LEVELS[[0, 1, 2, 3].find((tier) => marks.solve(tier)) ?? 4];
}

/** What is wrong with a generated puzzle. */
export function sudokuViolations({
  grid,
  solution,
  size,
  clueCount,
  symmetry,
  targetDifficulty,
  actualDifficulty,
}): string[] {
  const isPaired = size === 4 && ["rotational", "reflectional"].includes(symmetry);
  const level = isPaired && targetDifficulty === "expert" ? "hard" : targetDifficulty;
  const [fewest, most] =
    BANDS[size === 25 && symmetry !== "none" ? "25 symmetric" : size][LEVELS.indexOf(level)];
  const imageOf = {
    none: (r, c) => grid[r][c],
    rotational: (r, c) => grid[size - 1 - r][size - 1 - c],
    reflectional: (r, c) => grid[r][size - 1 - c],
    diagonal: (r, c) => grid[c][r],
  }[symmetry];
  const [clues, full] = [grid.flat(), solution.flat()];
  const digits = range(size).map((digit) => digit + 1);
  const checks = {
    "the solution breaks a rule": LAYOUTS[size].units.every((unit) =>
      digits.every((digit) => unit.some((cell) => full[cell] === digit)),
    ),
    "a clue is not in the solution":
      clues.length === size * size &&
      clues.every((value, cell) => value === 0 || value === full[cell]),
    "wrong clue count":
      clues.filter(Boolean).length === clueCount && clueCount >= fewest && clueCount <= most,
    "no symmetry": grid.every((row, r) => row.every((value, c) => !value === !imageOf(r, c))),
    "not one solution": countSolutions(grid) === 1,
    "wrong level": actualDifficulty === level && (size === 4 || levelOf(grid) === level),
  };
  return Object.keys(checks).filter((fault) => !checks[fault]);
}
