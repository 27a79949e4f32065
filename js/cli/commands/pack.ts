// `pack`: four kinds of worksheet from one list, with their keys.
import type { Command } from "commander";
import type { GradeSlug } from "@mots/engine";
import { makePack, type LeftOut } from "@mots/engine/print";
import { MOST_LISTED } from "../../messages/phrase.js";
import { asFound, Failure, say, warning } from "../failure.js";
import { example, pick, seed } from "../flags.js";
import { notePlaces } from "../input/places.js";
import { gradeOption } from "../input/themes.js";
import { addReadFlags, readGivenWords, wordOf, type ReadFlags } from "../input/words.js";
import { FRENCH_KINDS } from "../kinds/index.js";
import { at, countedFr, joined, type Message } from "../language.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../output/format.js";
import { addPdfFlags, pdfOptions, type PageFlags } from "../output/pages.js";
import { deliver, refuseExisting } from "../output/whole.js";
import { counted } from "../printable.js";

type Flags = OutputFlags &
  PageFlags &
  ReadFlags & { file?: string; grade?: GradeSlug; seed?: string; pictures?: boolean };

/** One warning for each reason, after the kinds that it holds for. */
function leftOutWarnings(notes: LeftOut[]): Message[] {
  const byReason = new Map<string, [LeftOut, ...LeftOut[]]>();
  for (const note of notes) {
    const key = `${note.words} ${note.message}`;
    byReason.set(key, [note, ...(byReason.get(key) ?? [])]);
  }
  return Array.from(byReason.values(), (alike) => {
    const [{ words, whole, code, message, details }] = alike;
    const kinds = joined(
      alike.map(({ kind }) => ({ en: kind, fr: FRENCH_KINDS[kind] })).reverse(),
      ", ",
    );
    // The reason names only the first few.
    const listed = whole || words.length > MOST_LISTED ? ` (${words.join(", ")})` : "";
    const what = whole
      ? { en: `no sheet${listed}`, fr: `pas de fiche${listed}` }
      : {
          en: `${counted(words.length, "word")} left out${listed}`,
          fr: `${countedFr(words.length, "mot laissé", "mots laissés")} de côté${listed}`,
        };
    return warning(at(joined([kinds, what], ", "), asFound({ code, message, details })));
  });
}

async function pack(typed: string[], flags: Flags): Promise<void> {
  const file = fileOf(flags);
  formatOf(flags, ["pdf"]);
  refuseExisting(file, flags.overwrite);
  const { title, entries } = await readGivenWords({ ...flags, typed });
  if (entries.length === 0)
    throw new Failure({ en: "give some words, or --file.", fr: "donnez des mots, ou --file." });
  notePlaces("words", entries);
  const made = await makePack({
    title,
    ...(await pdfOptions(flags)),
    ...pick(flags, ["grade", "help", "seed", "pictures"]),
    words: entries.map(wordOf),
  });
  await deliver(file, made.pdf, flags.overwrite);
  leftOutWarnings(made.leftOut).forEach(say);
  const count = made.puzzles.length;
  say({
    en: `Saved ${counted(count, "worksheet")} in ${file ?? "standard output"} (seed ${made.seed}).`,
    fr: `${countedFr(count, "fiche enregistrée", "fiches enregistrées")} dans ${file ?? "la sortie standard"} (graine ${made.seed}).`,
  });
}

export function definePackCommand(command: Command): void {
  command
    .argument("[words...]", "the words, or - to read them from standard input")
    .optionsGroup("Words:")
    .option("-f, --file <file>", "a list, or a CSV, JSON or Excel file");
  addReadFlags(command)
    .addOption(gradeOption("sets the levels, the letters and the lines"))
    .option("--pictures", "show each word’s picture, as for maternelle and cp")
    .option("--no-pictures", "show only the pictures that the list gives")
    .option("--language <tag>", "of the words and the labels, fr by default")
    .option("--seed <seed>", "the same seed and flags give the same bytes", seed);
  addPdfFlags(addOutputFlags(command, ["pdf"], "whatever the file's extension"), false)
    .addHelpText("after", example("mots pack --file liste.txt --grade cp -o semaine.pdf"))
    .action(pack);
}
