import { call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { DIRECTIONS, generateOptions, GRADES, PRESETS, words, wordSearch } from "./inputs.js";
import { validation } from "./validation.js";
import { batchOptions, requests, resolveInput } from "./words.js";

export const COMPAT_CALLS: CallMaker[] = [
  (random) => call("compat", "generatePuzzle", generateOptions(random)),
  (random) => call("compat", "generatePuzzleBatch", requests(random), batchOptions(random)),
  (random) => {
    const args = [words(random), random.int(6, 15), random.chance(0.5), random.seed()];
    return call("compat", "generateGrid", ...args);
  },
  (random, release) => validation("compat", "validatePuzzle", random, release),
  (random, release) => validation("compat", "assertValidPuzzle", random, release),
  (random, release) => {
    const input = { difficulty: random.pick(PRESETS), words: words(random), seed: random.seed() };
    const language = random.pick(["fr", "pt", "xx"]);
    const resolved = release.call<object>("compat", "resolveGenerateOptions", input);
    return {
      ...call("compat", "resolveGenerateOptions", { ...input, language }),
      run(build, args) {
        const options = build.call<{ language?: string }>("compat", this.name, ...args);
        return { ...options, language: options.language ?? "fr" };
      },
      fault: {
        cause: "a language that compat dropped",
        expected: { value: { ...resolved, language: language === "pt" ? "pt" : "fr" } },
      },
    };
  },
  (random, release) =>
    random.pick([
      call("compat", "resolveGenerateOptions", resolveInput(random)),
      call("compat", "prepareWords", words(random), random.chance(0.5), random.int(3, 12)),
      call("compat", "stripAccents", words(random).join(" ")),
      call("compat", "shouldSimplifyAccents", random.pick([...GRADES, null])),
      call("compat", "resolveGridSize", random.pick(PRESETS), random.pick(GRADES), random.seed()),
      call("compat", "puzzleResultToLegacyGrid", wordSearch(random, release)),
    ]),
  (random) => ({
    ...call("compat", random.pick(["createRng", "mulberry32"]), random.seed()),
    run(build, args) {
      return Array.from({ length: 5 }, build.call<() => number>("compat", this.name, ...args));
    },
  }),
];

function cell(random: Random): { r: number; c: number } {
  return { r: random.int(0, 4), c: random.int(0, 4) };
}

export const PLAY_CALLS: CallMaker[] = [
  (random) => {
    const name = random.pick([
      "areSameCell",
      "directionFromCells",
      "lineBetween",
      "selectionPreview",
    ]);
    return call("play", name, cell(random), cell(random));
  },
  (random) => {
    const path = () => random.list(0, 2, () => cell(random));
    const direction = random.pick([...DIRECTIONS, "UP"]);
    return random.pick([
      call("play", "getDelta", direction),
      call("play", "cellsAlongDirection", cell(random), direction, random.int(0, 6)),
      call("play", "cellsEqual", path(), path()),
      call("play", "extendSelectionWithCell", path(), cell(random)),
    ]);
  },
  (random, release) => {
    const { placements } = wordSearch(random, release);
    const { cells } = random.pick(placements);
    const found = new Set([random.pick(placements).word]);
    return random.pick([
      call("play", "matchPlacement", random.pick([cells, cells.slice(1)]), placements, found),
      call("play", "resolveSelectionEnd", cells.at(-1), random.pick(cells), placements, found),
    ]);
  },
  (random) => {
    const [gap, padding] = [random.int(0, 4), random.int(0, 9)];
    const box = { left: 10, top: 20, width: 300, height: 300, gapX: gap, gapY: gap };
    const sides = ["Left", "Top", "Right", "Bottom"].map((side) => [`padding${side}`, padding]);
    const metrics = { ...box, ...Object.fromEntries(sides), size: random.int(5, 20) };
    return call("play", "cellFromPointer", random.int(0, 330), random.int(0, 330), metrics);
  },
];
