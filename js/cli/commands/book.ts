// `book`: each kind turns its flags into sections, or a plan gives them.
import { Option, type Command } from "commander";
import { PuzzleGenerationError, randomSeed } from "@mots/engine";
import type { BookOptions, BookPlan, BookSection } from "@mots/engine/print";
import { asFound, Failure, say, toFailure } from "../failure.js";
import { choice, choiceOption, decimal, example, listOf, pick, repeated, seed } from "../flags.js";
import { nameOf } from "../input/files.js";
import { readPlan } from "../input/plan.js";
import { readThemes, THEME_SLUGS } from "../input/themes.js";
import { addReadFlags, type ReadFlags } from "../input/words.js";
import { FRENCH_KINDS, loadKinds } from "../kinds/index.js";
import type { BookPart } from "../kinds/kind.js";
import { countedFr } from "../language.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../output/format.js";
import { addPageFlags, printOptions, type PageFlags } from "../output/pages.js";
import { deliver, refuseExisting } from "../output/whole.js";
import { counted } from "../printable.js";

const MAX_PUZZLES = 5000;

// oxfmt-ignore
const BOOK_OPTIONS = [
  "sudokuPerPage", "solutionsPerPage", "insideMarginMm", "author", "copyright", "isbn", "contents", "help",
] as const;

type Flags = OutputFlags &
  PageFlags &
  ReadFlags &
  Pick<BookOptions, (typeof BOOK_OPTIONS)[number]> & {
    seed?: string;
    plan?: string;
    theme?: string[];
    file?: string[];
  };

function countOf(sections: readonly BookSection[]): number {
  return sections.reduce(
    (sum, section) =>
      sum + (section.count ?? ("lists" in section ? section.lists?.length : 1) ?? 1),
    0,
  );
}

async function planOf(parts: BookPart[], flags: Flags): Promise<BookPlan> {
  const themes = await readThemes(flags);
  const sections: BookSection[] = [];
  for (const part of parts) sections.push(...(await part.sections(flags, themes)));
  const total = countOf(sections);
  if (total === 0)
    throw new Failure({
      en: "the book would be empty. Give --theme, --file, --plan or a count of puzzles.",
      fr: "le livre serait vide. Donnez --theme, --file, --plan ou un nombre de grilles.",
    });
  if (total > MAX_PUZZLES)
    throw new Failure({
      en: `a book holds at most ${MAX_PUZZLES} puzzles, not ${total}.`,
      fr: `un livre contient au plus ${countedFr(MAX_PUZZLES, "grille")}, et non ${total}.`,
    });
  return { sections: sections.filter(({ count }) => count !== 0) };
}

/** Whoever gave flags wrote no sections, so an error names the kind in their place. */
function withoutSections(error: unknown, { sections }: BookPlan): unknown {
  if (!(error instanceof PuzzleGenerationError)) return error;
  const { section, index } = error.details;
  const kind = sections[Number(section)]?.kind;
  if (kind === undefined) return error;
  const [en, fr, number] = [kind, FRENCH_KINDS[kind], Number(index) + 1];
  return toFailure(
    error.cause,
    index === undefined ? { en, fr } : { en: `${en} ${number}`, fr: `${fr}, grille ${number}` },
  );
}

/** A plan holds options, so its errors keep their names. */
function asPlanFailure(error: unknown, path: string): Failure {
  if (!(error instanceof PuzzleGenerationError)) return toFailure(error, nameOf(path));
  const { section, index } = error.details;
  const place = [
    nameOf(path).fr,
    typeof section === "number" && `sections[${section}]`,
    typeof index === "number" && `grille ${index + 1}`,
  ];
  // The English message starts with its section already.
  const cause =
    section !== undefined && error.cause instanceof PuzzleGenerationError ? error.cause : error;
  return new Failure(
    {
      en: `${nameOf(path).en}: ${error.message}`,
      fr: `${place.filter(Boolean).join(", ")} : ${asFound(cause).fr}`,
    },
    toFailure(error).exitCode,
  );
}

async function book(parts: BookPart[], flags: Flags): Promise<void> {
  const file = fileOf(flags);
  formatOf(flags, ["pdf"]);
  refuseExisting(file, flags.overwrite);
  const plan = await (flags.plan === undefined ? planOf(parts, flags) : readPlan(flags.plan));
  const firstSeed = flags.seed ?? plan.seed ?? randomSeed();
  const { makeBook } = await import("@mots/engine/print");
  const options = { ...(await printOptions(flags)), ...pick(flags, BOOK_OPTIONS) };
  const pdf = await makeBook({ ...plan, ...options, seed: firstSeed }).catch((error: unknown) => {
    throw flags.plan === undefined
      ? withoutSections(error, plan)
      : asPlanFailure(error, flags.plan);
  });
  await deliver(file, pdf, flags.overwrite);
  const made = countOf(plan.sections);
  say({
    en: `Saved ${counted(made, "puzzle")} in ${file ?? "standard output"} (seed ${firstSeed}).`,
    fr: `${countedFr(made, "grille enregistrée", "grilles enregistrées")} dans ${file ?? "la sortie standard"} (graine ${firstSeed}).`,
  });
}

export async function defineBookCommand(command: Command): Promise<void> {
  const parts = (await loadKinds()).map((kind) => kind.book);
  command
    .optionsGroup("Words:")
    .option(
      "--theme <names>",
      `all (those for children), or some of ${THEME_SLUGS.join(", ")}`,
      listOf(choice(["all", ...THEME_SLUGS])),
    )
    .option("-f, --file <file>", "a file to draw words from; may be repeated", repeated);
  addReadFlags(command);
  for (const part of parts) part.addFlags(command);
  const contentFlags = command.options.map((option) => option.attributeName());
  command
    .optionsGroup("Book:")
    .addOption(
      new Option(
        "--plan <file>",
        "the sections and options as JSON, in place of the flags above",
      ).conflicts(contentFlags),
    )
    .option("--seed <seed>", "the same seed and flags give the same bytes", seed)
    .option("--language <tag>", "fr (the default), pt, en, es or de")
    .option("--author <name>", "for the title page")
    .option("--copyright <text>", "for the back of the title page")
    .option("--isbn <number>", "for the back of the title page")
    .option("--contents", "add a table of contents")
    .addOption(choiceOption("--sudoku-per-page <number>", "2 by default", [1, 2, 4, 6]))
    .addOption(choiceOption("--solutions-per-page <number>", "at the back", [1, 2, 4, 6, 9, 12]))
    .option("--inside-margin-mm <number>", "the margin by the spine, from 15 to 40", decimal);
  addPageFlags(addOutputFlags(command, ["pdf"], "whatever the file's extension"))
    .addHelpText(
      "after",
      example(
        'mots book --theme animaux,mer --count 20 --sudoku easy=8,hard=4 --title "Jeux d’été" -o livre.pdf',
        "mots book --plan plan.json -o livre.pdf",
      ),
    )
    .action((flags: Flags) => book(parts, flags));
}
