// Verifies steps from the position alone: it never sees a solution, and shares nothing with the engine.
import { fillings, layoutOf, range, sum, waysToSum } from "./sudoku-layout.js";

const same = (a, b) => a.length === b.length && a.every((item) => b.includes(item));
const nameOf = ({ row, col, value }) => new RegExp(`[RL]${row + 1}C${col + 1} [a-z ]+ ${value}\\b`);

/** A grid and its pencil marks, which steps are checked against and applied to. */
export class Position {
  constructor(puzzle, entries?, marks?) {
    Object.assign(this, layoutOf(puzzle));
    this.values = range(this.side ** 2).map(() => 0);
    this.marks = this.values.map((_, cell) => {
      const written = marks?.flat()[cell];
      return written?.length ? [...written] : range(this.side).map((digit) => digit + 1);
    });
    for (const grid of [puzzle.grid ?? puzzle, entries ?? []])
      grid.flat().forEach((value, cell) => value && this.place(cell, value));
  }

  copy(): Position {
    return Object.assign(Object.create(Position.prototype), this, {
      values: [...this.values],
      marks: [...this.marks],
    });
  }

  place(cell: number, value: number): void {
    this.values[cell] = value;
    this.marks[cell] = [];
    for (const peer of this.peers[cell]) this.strike(peer, value);
  }

  strike(cell: number, value: number): void {
    this.marks[cell] = this.marks[cell].filter((mark) => mark !== value);
  }

  holds(candidate): boolean {
    return this.marks[this.at(candidate)].includes(candidate.value);
  }

  places(unit: number[], value: number): number[] {
    return unit.filter((cell) => this.marks[cell].includes(value));
  }

  choices(cell: number): number[] {
    return this.values[cell] ? [this.values[cell]] : this.marks[cell];
  }

  open(cells: number[]): number[] {
    return cells.filter((cell) => !this.values[cell]);
  }

  /** Whether two candidates cannot both be true. */
  excludes(a, b): boolean {
    return a.value === b.value ? this.peers[this.at(a)].has(this.at(b)) : this.at(a) === this.at(b);
  }

  /** Whether these are all the candidates of a cell, or all the places of a digit in a unit. */
  exhausts(candidates): boolean {
    const [cells, values] = [candidates.map(this.at), candidates.map(({ value }) => value)];
    if (cells.every((cell) => cell === cells[0]) && same(this.marks[cells[0]], values)) return true;
    const isAll = (unit) => same(this.places(unit, values[0]), cells);
    return values.every((value) => value === values[0]) && this.unitsOf[cells[0]].some(isAll);
  }

  /** The same position once a candidate is written in. */
  assuming(candidate): Position {
    const next = this.copy();
    next.place(this.at(candidate), candidate.value);
    return next;
  }

  /** The ways to fill some cells with no clash between them. */
  fillings(cells: number[]): number[][] {
    const agrees = (a, b, i, j) => a !== b || !this.peers[cells[i]].has(cells[j]);
    return fillings(
      cells.map((cell) => this.choices(cell)),
      agrees,
    );
  }

  /** Applies the steps, and gives the text of each that does not follow. */
  follow(steps): string[] {
    return steps.flatMap((step) => {
      const { placements, eliminations, cells, technique, text } = step;
      const cited = cells.map(this.at);
      const isSound =
        placements.length + eliminations.length > 0 &&
        [...placements, ...eliminations].every((candidate) => this.holds(candidate)) &&
        cited.length > 0 &&
        cited.every((cell) => !this.values[cell]) &&
        !/[{}]/.test(text) &&
        placements.every((placed) => PLACES[technique](this, placed, cited)) &&
        eliminations.every((target) => REFUTES[technique](this, target, cited, step));
      for (const target of eliminations) this.strike(this.at(target), target.value);
      for (const placed of placements) this.place(this.at(placed), placed.value);
      return isSound ? [] : [`${technique}: ${text}`];
    });
  }
}

const PLACES = {
  "naked-single": (now, placed) => now.marks[now.at(placed)].length === 1,
  "hidden-single": (now, placed) =>
    now.unitsOf[now.at(placed)].some((unit) => now.places(unit, placed.value).length === 1),
  "cage-sum": (now, placed) =>
    now.cages.some(
      ({ cells, total }) =>
        same(now.open(cells), [now.at(placed)]) &&
        sum(cells.map((cell) => now.values[cell])) + placed.value === total,
    ),
};

const leavesNoFilling = (now, target, cells) => now.assuming(target).fillings(cells).length === 0;

const emptiesUnit = (now, target, cells) =>
  cells.every((cell) => now.peers[cell].has(now.at(target))) &&
  now.unitsOf[cells[0]].some((unit) => same(now.places(unit, target.value), cells));

function crowdsOutDigits(now, target, cells) {
  const isConfined = (unit, value) =>
    value !== target.value &&
    now.places(unit, value).length > 0 &&
    now.places(unit, value).every((cell) => cells.includes(cell));
  const confined = (unit) => range(now.side + 1).filter((value) => isConfined(unit, value));
  return (
    cells.includes(now.at(target)) &&
    now.unitsOf[cells[0]].some((unit) => confined(unit).length >= cells.length)
  );
}

/** With the target true, the digit's places on some lines lie on fewer crossing lines. */
function starvesLines(now, target, cells) {
  if (now.places(cells, target.value).length < cells.length) return false;
  const next = now.assuming(target);
  return [
    [now.rows, now.cols],
    [now.cols, now.rows],
  ].some(([lines, crossing]) => {
    const base = lines.filter((line) => line.some((cell) => cells.includes(cell)));
    const places = next.places(base.flat(), target.value);
    const cover = crossing.filter((line) => line.some((cell) => places.includes(cell)));
    return !base.flat().includes(now.at(target)) && cover.length < base.length;
  });
}

/** Whether links join up, are strong and weak in turn, and hold in the position. */
const isChain = (now, links) =>
  links.every(
    ({ from, to, strong }, index) =>
      now.holds(from) &&
      now.holds(to) &&
      (strong ? now.exhausts([from, to]) : now.excludes(from, to)) &&
      (index === 0 ||
        (strong !== links[index - 1].strong &&
          JSON.stringify(from) === JSON.stringify(links[index - 1].to))),
  );

function namesInTurn(text: string, chains): boolean {
  let rest = text;
  return chains
    .flatMap((links) => [links[0].from, ...links.map(({ to }) => to)])
    .every((candidate) => {
      const found = rest.search(nameOf(candidate));
      rest = rest.slice(found + 1);
      return found >= 0;
    });
}

const excludesBothEnds = (now, target, _cells, { links, text }) =>
  isChain(now, links) &&
  namesInTurn(text, [links]) &&
  links[0].strong &&
  links.at(-1).strong &&
  now.excludes(target, links[0].from) &&
  now.excludes(target, links.at(-1).to);

function endsEveryBranch(now, target, _cells, { links, text }) {
  const branches = [];
  links.forEach((link, index) =>
    link.strong || links[index - 1]?.strong ? branches.at(-1).push(link) : branches.push([link]),
  );
  const endsOnTarget = (branch) =>
    !branch.at(-1).strong && JSON.stringify(branch.at(-1).to) === JSON.stringify(target);
  return (
    namesInTurn(text, branches) &&
    now.exhausts(branches.map((branch) => branch[0].from)) &&
    branches.every((branch) => isChain(now, branch) && endsOnTarget(branch))
  );
}

function forcesRectangle(now, target, cells) {
  const spans = (lines) => lines.filter((line) => line.some((cell) => cells.includes(cell))).length;
  const next = now.assuming(target);
  // A digit that has no place in a unit but the rectangle must be in it.
  const keepsDigits = (way) =>
    now.units.every((unit) =>
      range(now.side + 1).every((value) => {
        const places = now.places(unit, value);
        return (
          places.length === 0 ||
          places.some((cell) => !cells.includes(cell) || way[cells.indexOf(cell)] === value)
        );
      }),
    );
  return (
    cells.length === 4 &&
    [now.rows, now.cols, now.boxes].every((lines) => spans(lines) === 2) &&
    next
      .fillings(cells)
      .filter(keepsDigits)
      .every((way) => new Set(way).size === 2)
  );
}

const spoilsSum = (kind: string) => (now, target, cells) => {
  const next = now.assuming(target);
  return now[kind].some(
    (group) =>
      same(now.open(group.cells), cells) &&
      waysToSum(now, group, (cell) => next.choices(cell)).length === 0,
  );
};

const canRise = (now, thermo) =>
  fillings(
    thermo.map((cell) => now.choices(cell)),
    (a, b) => a < b,
  ).length > 0;

function endsInContradiction(now, target, _cells, { proof: { assumption, steps, contradiction } }) {
  const next = now.assuming(assumption);
  if (JSON.stringify(assumption) !== JSON.stringify(target) || next.follow(steps).length > 0)
    return false;
  const [cells, { value }] = [contradiction.cells.map(now.at), contradiction];
  if (value)
    return (
      next.units.some((unit) => same(unit, cells)) &&
      !cells.some((cell) => next.choices(cell).includes(value))
    );
  return (
    cells.some((cell) => next.choices(cell).length === 0) ||
    next.cages.some(
      (cage) =>
        same(cage.cells, cells) && waysToSum(next, cage, (cell) => next.choices(cell)).length === 0,
    ) ||
    next.thermos.some((thermo) => same(thermo, cells) && !canRise(next, thermo))
  );
}

const each = (names: string, refutes) =>
  Object.fromEntries(names.split(" ").map((name) => [name, refutes]));

/** For each technique: whether the step's data shows that a target is false. */
const REFUTES = {
  ...each("pointing claiming", emptiesUnit),
  ...each("naked-pair naked-triple naked-quad xy-wing xyz-wing", leavesNoFilling),
  ...each("hidden-pair hidden-triple hidden-quad", crowdsOutDigits),
  ...each("x-wing swordfish jellyfish finned-x-wing finned-swordfish", starvesLines),
  ...each("x-chain xy-chain w-wing alternating-inference-chain", excludesBothEnds),
  ...each("cage-sum cage-combination cage-pointing", spoilsSum("cages")),
  ...each("innies-outies large-innies-outies", spoilsSum("leftovers")),
  thermometer: (now, target, cells) =>
    now.thermos.some(
      (thermo) => same(now.open(thermo), cells) && !canRise(now.assuming(target), thermo),
    ),
  "unique-rectangle": forcesRectangle,
  "forcing-chain": endsEveryBranch,
  "trial-and-error": endsInContradiction,
};
