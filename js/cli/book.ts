import { basename, extname } from "node:path";
import type { Command } from "commander";
import {
  generatePuzzleStream,
  randomSeed,
  resolveThemeSeries,
  SHAPE_NAMES,
  type Seed,
  type ThemeOptions,
  type ThemeWordInput,
} from "@mots/engine";
import type { BookOptions, Printable } from "@mots/engine/print";
import {
  DIFFICULTY_LEVELS,
  generateBatch,
  SUDOKU_SIZES,
  SYMMETRY_TYPES,
  type DifficultyLevel,
  type SudokuSize,
  type SymmetryType,
} from "@mots/engine/sudoku";
import { THEME_TITLES, THEMES, type ThemeSlug } from "@mots/engine/themes";
import { EXIT, Failure, say, withFlags } from "./failure.js";
import { choice, choiceOption, decimal, example, listOf, pair, seed, whole } from "./flags.js";
import { fileOf, type OutputFlags } from "./output/format.js";
import { addPageFlags, printOptions, type PageFlags } from "./output/pages.js";
import { deliver, refuseExisting } from "./output/whole.js";
import { counted } from "./text/printable.js";
import {
  columnOption,
  difficultyOption,
  gradeOption,
  readBank,
  THEME_SLUGS,
  type Column,
} from "./words/sources.js";

const DEFAULT_WORD_SEARCHES = 10;
const MAX_PUZZLES = 5000;

type SudokuCount = [level: DifficultyLevel | undefined, count: number];

type Flags = OutputFlags &
  PageFlags &
  Pick<BookOptions, "sudokuPerPage" | "insideMarginMm"> &
  Partial<Pick<ThemeOptions, "difficulty" | "grade" | "size" | "shape">> & {
    seed?: string;
    theme?: (ThemeSlug | "all")[];
    file?: string[];
    column?: Column;
    count?: number;
    sudoku?: SudokuCount[];
    sudokuDifficulty?: DifficultyLevel[];
    sudokuSize?: SudokuSize;
    symmetry?: SymmetryType;
  };

type Chapter = { title: string | undefined; bank: ThemeWordInput[] };

/** `count` items, in equal runs of each choice. */
function inRuns<T>(choices: T[], count: number): T[] {
  return Array.from(
    { length: count },
    (_, index) => choices[Math.floor((index * choices.length) / count)] as T,
  );
}

async function chaptersOf({ theme = [], file = [], column }: Flags): Promise<Chapter[]> {
  const slugs = theme.flatMap((slug) => (slug === "all" ? THEME_SLUGS : [slug]));
  const chapters: Chapter[] = slugs.map((slug) => ({
    title: THEME_TITLES[slug],
    bank: THEMES[slug],
  }));
  for (const path of file) {
    const name = basename(path, extname(path)).replaceAll("_", " ");
    const title = path === "-" ? undefined : name.charAt(0).toUpperCase() + name.slice(1);
    chapters.push({ title, bank: await readBank(path, column) });
  }
  return chapters;
}

async function wordSearches(
  chapters: Chapter[],
  flags: Flags,
  seedStart: Seed,
): Promise<Printable[]> {
  const { difficulty = "moyen", grade, size, shape, language } = flags;
  const themes = chapters.map(({ bank }) => ({ bank, difficulty, grade, size, shape, language }));
  const requests = resolveThemeSeries(themes, seedStart).map((options, index) => ({
    id: String(index),
    options,
  }));
  const puzzles: Printable[] = [];
  for await (const item of generatePuzzleStream(requests)) {
    if (!item.ok)
      throw new Failure(
        `word search ${puzzles.length + 1}: ${withFlags(item.message)}`,
        item.code === "INVALID_OPTIONS" ? EXIT.usage : EXIT.failed,
      );
    puzzles.push({ ...item.result, title: chapters[puzzles.length]?.title });
  }
  return puzzles;
}

async function sudokus(flags: Flags, seedStart: Seed): Promise<Printable[]> {
  const {
    sudoku = [],
    sudokuDifficulty = ["medium"],
    sudokuSize: size,
    symmetry = "rotational",
  } = flags;
  const difficulty = sudoku.flatMap(([level, count]) =>
    inRuns(level ? [level] : sudokuDifficulty, count),
  );
  if (difficulty.length === 0) return [];
  const { puzzles, failures } = await generateBatch({
    count: difficulty.length,
    difficulty,
    size,
    symmetry,
    seedStart,
  });
  if (failures[0])
    throw new Failure(`sudoku ${failures[0].index + 1}: ${failures[0].message}`, EXIT.failed);
  return puzzles;
}

async function book(flags: Flags): Promise<void> {
  const file = fileOf(flags);
  refuseExisting(file, flags.force);
  const seedStart = flags.seed ?? randomSeed();
  const chapters = await chaptersOf(flags);
  if (chapters.length === 0 && flags.count)
    throw new Failure("--count is of word searches, which need --theme or --file.");
  const count =
    chapters.length === 0 ? 0 : (flags.count ?? Math.max(DEFAULT_WORD_SEARCHES, chapters.length));
  const total = (flags.sudoku ?? []).reduce((sum, [, sudokuCount]) => sum + sudokuCount, count);
  if (total === 0) throw new Failure("the book would be empty. Give --theme, --file or --sudoku.");
  if (total > MAX_PUZZLES)
    throw new Failure(`a book holds at most ${MAX_PUZZLES} puzzles, not ${total}.`);
  const puzzles = [
    ...(await wordSearches(inRuns(chapters, count), flags, seedStart)),
    ...(await sudokus(flags, seedStart)),
  ];
  const { renderBook } = await import("@mots/engine/print");
  const { sudokuPerPage, insideMarginMm } = flags;
  await deliver(
    file,
    await renderBook(puzzles, { ...(await printOptions(flags)), sudokuPerPage, insideMarginMm }),
    flags.force,
  );
  say(
    `Saved ${counted(puzzles.length, "puzzle")} in ${file ?? "standard output"} (seed ${seedStart}).`,
  );
}

export function addBookCommand(parent: Command): void {
  const level = choice(DIFFICULTY_LEVELS);
  const sudokuCount = (text: string): SudokuCount => {
    const [named, count] = /[=:]/.test(text) ? pair(level)(text) : [undefined, text];
    return [named, whole(String(count))];
  };
  const command = parent
    .command("book")
    .description("Make a PDF book, with its solutions at the back.")
    .option("-o, --output <file>", "where to write; standard output by default")
    .option("--force", "replace an existing file")
    .option("--seed <seed>", "the same seed and flags give the same bytes", seed)
    .option("--language <tag>", "fr (the default), pt or en")
    .optionsGroup("Word searches:")
    .option(
      "--theme <names>",
      `all, or some of ${THEME_SLUGS.join(", ")}`,
      listOf(choice(["all", ...THEME_SLUGS])),
    )
    .option(
      "-f, --file <file>",
      "a file to draw words from; may be repeated",
      (path, paths: string[] = []) => [...paths, path],
    )
    .addOption(columnOption())
    .option(
      "-n, --count <number>",
      "how many, shared among the themes and files; 10 by default",
      whole,
    )
    .addOption(difficultyOption("moyen by default"))
    .addOption(gradeOption())
    .option("--size <side>", "in place of the difficulty's", whole)
    .addOption(choiceOption("--shape <name>", "in place of a square", SHAPE_NAMES))
    .optionsGroup("Sudoku:")
    .option("--sudoku <counts>", "how many: 20, or easy=10,hard=5", listOf(sudokuCount))
    .option(
      "--sudoku-difficulty <levels>",
      "the levels that a plain count is shared among",
      listOf(level),
    )
    .addOption(choiceOption("--sudoku-size <side>", "9 by default", SUDOKU_SIZES))
    .addOption(choiceOption("--symmetry <type>", "rotational by default", SYMMETRY_TYPES))
    .addOption(choiceOption("--sudoku-per-page <number>", "2 by default", [1, 2, 4, 6]));
  addPageFlags(command)
    .option("--inside-margin-mm <number>", "the margin by the spine, from 15 to 40", decimal)
    .addHelpText(
      "after",
      example(
        'mots book --theme animaux,mer --count 20 --sudoku easy=8,hard=4 --title "Jeux d’été" -o livre.pdf',
      ),
    )
    .action(book);
}
