// Pages may improve, so a call only has to give a document of its format, as it did.
import type { Build } from "../builds.js";
import { call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { LANGUAGES, storedRow, sudoku, wordSearch } from "./inputs.js";

function printable(random: Random, release: Build): unknown {
  if (random.chance(0.3)) return sudoku(random, release);
  const puzzle = wordSearch(random, release);
  return random.chance(0.5) ? puzzle : storedRow(puzzle, release);
}

function rendering(name: string, most: number, more: Record<string, unknown>): CallMaker {
  return (random, release) => {
    const puzzles = random.list(1, most, () => printable(random, release));
    const options = random.some(0.3, {
      title: random.pick(["Les animaux", "", "<b>Noël</b> & Cie"]),
      paper: random.pick(["a4", "letter", "6x9"]),
      language: random.pick(LANGUAGES),
      largePrint: true,
      showFiller: false,
      uppercase: true,
      ...more,
    });
    return {
      ...call("print", name, most > 1 ? puzzles : puzzles[0], random.spoil(options)),
      async run(build, args) {
        const page = await build.call<Promise<string | Uint8Array>>("print", name, ...args);
        return typeof page === "string"
          ? { isSvg: /<svg[^]*<\/svg>\s*$/.test(page) }
          : { isPdf: /^%PDF-[^]*%%EOF\s*$/.test(Buffer.from(page).toString("latin1")) };
      },
    };
  };
}

export const PRINT_CALLS: CallMaker[] = [
  rendering("renderSvg", 1, { solution: true, nameLine: false }),
  rendering("renderPdf", 3, { answerKey: "end", nameLine: false }),
  rendering("renderBook", 6, { sudokuPerPage: 4, insideMarginMm: 20 }),
];
