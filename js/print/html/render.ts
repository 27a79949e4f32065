// A puzzle as one HTML file, which plays with no network.
import { checkOptions, mustBe, optionalFlag } from "../../options.js";
import {
  createCrosswordGame,
  createSplitWordsGame,
  createSudokuGame,
  createWordSearchGame,
} from "../../play.js";
import { membersOf } from "../../play/saved.js";
import { kindOf, type PuzzleKind } from "../../kinds/kind-of.js";
import { boardNameOf, type BoardName } from "../../react/board-name.js";
import { sentencesOf } from "../../react/sentences.js";
import { languageOf, translator, type Sentence } from "../../react/wording.js";
import { seedFromText } from "../../seed.js";
import type { HtmlOptions, Printable } from "../types.js";
import { PAGES } from "./scripts.js";

type Board = {
  /** The fields that the board reads. A row's other columns stay out of the file. */
  fields: string[];
  /** Checks a puzzle, and gives what tells its grid from others, whatever its clues. */
  gridOf(puzzle: never): unknown;
};

const BOARDS: Record<BoardName, Board> = {
  "word-search": {
    fields: ["grid", "gridData", "wordList", "solutionData"],
    gridOf: (puzzle) => createWordSearchGame(puzzle).puzzle.words.map(({ cells }) => cells),
  },
  sudoku: {
    fields: ["grid", "variant", "diagonals", "regions", "cages", "thermos", "pictures"],
    gridOf: (puzzle) => ({ ...createSudokuGame(puzzle).puzzle, solution: undefined }),
  },
  crossword: {
    fields: ["kind", "rows", "across", "down", "givens", "outside", "mystery"],
    gridOf: (puzzle) => createCrosswordGame(puzzle).puzzle.rows,
  },
  "split-words": {
    fields: ["kind", "pairs", "part2Order", "part3Order", "decoys", "showClues"],
    gridOf: (puzzle) => createSplitWordsGame(puzzle).puzzle.right,
  },
};

const WORDING = {
  "word-search": ["Mots mêlés", "Caça-palavras", "Word search", "Sopa de letras", "Wortsuchrätsel"],
  sudoku: ["Sudoku", "Sudoku", "Sudoku", "Sudoku", "Sudoku"],
  "criss-cross": [
    "Grille de mots",
    "Cruzadinha",
    "Criss-cross",
    "Palabras cruzadas",
    "Kreuzgitter",
  ],
  "fill-in": ["Mots casés", "Encaixa-palavras", "Fill-in", "Cruzada", "Gitterrätsel"],
  crossword: ["Mots croisés", "Palavras cruzadas", "Crossword", "Crucigrama", "Kreuzworträtsel"],
  arrowword: ["Mots fléchés", "Cruzadas diretas", "Arrow word", "Autodefinido", "Schwedenrätsel"],
  "split-words": [
    "Mots coupés",
    "Palavras partidas",
    "Split words",
    "Palabras partidas",
    "Wortteile",
  ],
  noScript: [
    "Ce jeu a besoin de JavaScript. Ouvrez-le dans un navigateur.",
    "Este jogo precisa de JavaScript. Abra-o num navegador.",
    "This game needs JavaScript. Open it in a browser.",
    "Este juego necesita JavaScript. Ábrelo en un navegador.",
    "Dieses Spiel braucht JavaScript. Öffne es in einem Browser.",
  ],
} satisfies Record<PuzzleKind | "noScript", Sentence>;

/** The browser itself then refuses any request. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

const PAGE_STYLES =
  "html{color-scheme:light dark;background:#fffdf8;background:light-dark(#fffdf8,#1b1e24);font-family:system-ui,sans-serif}" +
  "body{max-width:80rem;margin:0 auto;padding:0 .15rem 2rem}h1{margin:.6rem;font-size:1.5rem;text-align:center;overflow-wrap:anywhere}" +
  "@media print{html{color-scheme:light}body{padding:0}}";

const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * One HTML file that plays the puzzle, makes no request, and keeps the game in the browser.
 * @example await writeFile("jeu.html", await renderHtml(puzzle, { title: "Les animaux" }))
 */
export async function renderHtml(puzzle: Printable, options?: HtmlOptions): Promise<string> {
  if (Array.isArray(puzzle)) throw mustBe("puzzle", "one puzzle, since a file plays one", puzzle);
  const given = checkOptions(options, ["title", "language", "largePrint"]);
  for (const name of ["title", "language"] as const) {
    if (typeof (given[name] ?? "") !== "string") throw mustBe(name, "a string", given[name]);
  }
  const board = boardNameOf(puzzle);
  const { fields, gridOf } = BOARDS[board];
  const id = seedFromText(JSON.stringify(gridOf(puzzle as never)));
  const own = membersOf(puzzle);
  const language = languageOf(given.language ?? own.language);
  const t = translator(WORDING, language);
  const name = t(kindOf(puzzle) as PuzzleKind);
  const title = escapeHtml(given.title ?? (typeof own.title === "string" ? own.title : name));
  const props = JSON.stringify({
    puzzle: Object.fromEntries(fields.map((field) => [field, own[field]])),
    storageKey: `mots:${kindOf(puzzle)}:${id}`,
    language,
    sentences: sentencesOf(board, language),
    largePrint: optionalFlag("largePrint", given.largePrint) ?? own.largePrint === true,
  });
  const { STYLES, SCRIPT } = await PAGES[board]();
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">
<title>${title || name}</title>
<link rel="icon" href="data:,">
<style>${PAGE_STYLES}${STYLES}</style>
<main>
${title && `<h1>${title}</h1>`}
<noscript>${t("noScript")}</noscript>
<div id="board"></div>
</main>
<script type="application/json" id="puzzle">${props.replaceAll("<", "\\u003c")}</script>
<script>${SCRIPT}</script>
</html>
`;
}
