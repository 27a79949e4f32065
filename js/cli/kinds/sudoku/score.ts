// Marks a file of a model's replies, by variant and level.
import { PuzzleGenerationError } from "@mots/engine";
import { DIFFICULTY_LEVELS, scoreReply, type SudokuInput } from "@mots/engine/sudoku";
import { checkRules } from "../../../kinds/sudoku/rules.js";
import { isRecord } from "../../../options.js";
import { EXIT, Failure, reworded, say, warning } from "../../failure.js";
import { nameOf } from "../../input/files.js";
import { readRows } from "../../input/rows.js";
import { at, countedFr, joined, type Message } from "../../language.js";
import { fileOf, formatOf, RECORD_FORMATS, type OutputFlags } from "../../output/format.js";
import { RecordWriter } from "../../output/records.js";
import { counted, oneLine } from "../../printable.js";
import { variantOf } from "./text.js";

export type ScoreFlags = OutputFlags & { puzzles?: string; replyField: string; each?: boolean };

type Fields = Record<string, unknown>;
type Tally = { variant: string; difficulty: string; count: number; solved: number; score: number };

const ALL = "all";

async function* objectsOf(path: string): AsyncGenerator<[Fields, (cause: Message) => Failure]> {
  for await (const row of readRows(path)) {
    const refusal = (cause: Message) =>
      new Failure(
        at(joined([nameOf(path), row.place], { en: ": ", fr: ", " }), cause),
        EXIT.failed,
      );
    if ("fault" in row) throw refusal(row.fault);
    if (!isRecord(row.value))
      throw refusal({ en: "this is not an object.", fr: "ce n’est pas un objet." });
    yield [row.value, refusal];
  }
}

/** The puzzles of a file by `id`, without the long texts that marking does not need. */
async function puzzlesById(path: string): Promise<Map<unknown, Fields>> {
  const puzzles = new Map<unknown, Fields>();
  for await (const [{ prompt: _prompt, reasoning: _reasoning, ...puzzle }, refusal] of objectsOf(
    path,
  )) {
    if (puzzle.id == null || puzzles.has(puzzle.id))
      throw refusal({
        en: "each puzzle needs an id of its own.",
        fr: "chaque grille doit avoir son propre id.",
      });
    puzzles.set(puzzle.id, puzzle);
  }
  return puzzles;
}

/** By variant, then from the easiest, with each total after its parts. */
function inOrder(one: Tally, other: Tally): number {
  const rank = ({ difficulty }: Tally) => [...DIFFICULTY_LEVELS, ALL].indexOf(difficulty);
  const name = ({ variant }: Tally) => (variant === ALL ? "~" : variant);
  return (
    Number(name(one) > name(other)) - Number(name(one) < name(other)) || rank(one) - rank(other)
  );
}

function lineOf(cells: (string | number)[], nameWidth: number): string {
  const shown = cells.map((cell) => oneLine(String(cell)));
  const widths = [nameWidth, 11];
  return shown.map((cell, index) => cell.padEnd(widths[index] ?? 0).padStart(9)).join("");
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export async function scoreReplies(path: string, flags: ScoreFlags): Promise<void> {
  const options = { overwrite: flags.overwrite, isCompact: true };
  const writer = new RecordWriter(fileOf(flags), formatOf(flags, RECORD_FORMATS), options);
  const puzzles = flags.puzzles === undefined ? undefined : await puzzlesById(flags.puzzles);
  const unanswered = new Set(puzzles?.keys());
  const tallies = new Map<string, Tally>();
  try {
    for await (const [row, refusal] of objectsOf(path)) {
      const puzzle = puzzles ? puzzles.get(row.id) : row;
      if (!puzzle)
        throw refusal({
          en: `no puzzle of ${flags.puzzles} has this id.`,
          fr: `aucune grille de ${flags.puzzles} n’a cet id.`,
        });
      if (!puzzle.grid)
        throw refusal({
          en: "there is no grid. Keep each record's fields, or its id with --puzzles.",
          fr: "il n’y a pas de grille. Gardez les champs de chaque enregistrement, ou son id avec --puzzles.",
        });
      // A model that gave nothing has failed, but a missing field is a wrong name.
      const reply = row[flags.replyField] === null ? "" : row[flags.replyField];
      if (typeof reply !== "string")
        throw refusal({
          en: `there is no text under "${flags.replyField}". Name the field with --reply-field.`,
          fr: `il n’y a pas de texte sous « ${flags.replyField} ». Nommez le champ avec --reply-field.`,
        });
      let mark;
      try {
        mark = scoreReply(puzzle as SudokuInput, reply);
      } catch (error) {
        throw error instanceof PuzzleGenerationError ? refusal(reworded(error)) : error;
      }
      unanswered.delete(row.id);
      const { solved, score } = mark;
      const [own, level] = [
        variantOf(checkRules(puzzle, (puzzle.grid as unknown[]).length)),
        String(puzzle.difficulty ?? "ungraded"),
      ];
      for (const variant of [own, ALL]) {
        for (const difficulty of [level, ALL]) {
          const key = `${variant} ${difficulty}`;
          const tally = tallies.get(key) ?? { variant, difficulty, count: 0, solved: 0, score: 0 };
          tally.count++;
          tally.solved += Number(solved);
          tally.score += score;
          tallies.set(key, tally);
        }
      }
      const text = () => [oneLine(`${String(puzzle.id)}: ${solved ? "solved" : percent(score)}`)];
      if (flags.each)
        await writer.add({
          data: { id: puzzle.id, variant: own, difficulty: level, ...mark },
          text,
        });
    }
    if (tallies.size === 0)
      throw new Failure(
        at(nameOf(path), { en: "there is no reply.", fr: "il n’y a aucune réponse." }),
        EXIT.failed,
      );
    const width = Math.max(11, ...[...tallies.values()].map(({ variant }) => variant.length + 2));
    const heading = lineOf(["Variant", "Level", "Replies", "Solved", "Score"], width);
    for (const [index, tally] of [...(flags.each ? [] : tallies.values())]
      .sort(inOrder)
      .entries()) {
      const { variant, difficulty, count, solved } = tally;
      const score = tally.score / count;
      const line = lineOf(
        [variant, difficulty, count, percent(solved / count), percent(score)],
        width,
      );
      await writer.add({
        data: { ...tally, score },
        text: () => (index === 0 ? [heading, line] : [line]),
      });
    }
  } finally {
    await writer.close(true);
  }
  if (unanswered.size > 0)
    say(
      warning({
        en: `the marks leave out ${counted(unanswered.size, "puzzle")} with no reply.`,
        fr: `les notes laissent de côté ${countedFr(unanswered.size, "grille")} sans réponse.`,
      }),
    );
}
