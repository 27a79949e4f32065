import {
  generatePuzzle,
  generatePuzzleStream,
  PuzzleGenerationError,
  resolveThemeOptions,
  type BatchPuzzleRequest,
  type GenerateOptions,
  type PuzzleErrorCode,
  type Seed,
  type WordInput,
} from "@mots/engine";
import { Failure } from "../../failure.js";
import { inTurn, seedAfter } from "../../flags.js";
import { readSource, type Chapter } from "../../input/themes.js";
import { bankOf, wordOf } from "../../input/words.js";
import type { FailedPuzzle, Generator, Puzzle, Span } from "../kind.js";
import { sharedOptions, type WordFlags } from "./flags.js";
import { wordSearchOf } from "./puzzle.js";

/** A bank needs a level, which says how many words to draw. */
const BANK_DIFFICULTY = "facile";

type OptionsFor = (seed: Seed | undefined, index: number) => GenerateOptions;

async function optionsFrom(source: Chapter, flags: WordFlags): Promise<OptionsFor> {
  const shared = await sharedOptions(flags);
  shared.language ??= source.language;
  // Without it, the levels of one crowded list would look alike.
  if (new Set([flags.difficulty].flat()).size > 1) shared.requireDirections ??= true;
  if (!source.isBank) {
    if (source.entries.length === 0 && !shared.extraWords)
      throw new Failure("give some words, --file, --theme or --bank.");
    const words = source.entries.map(wordOf);
    return (seed, index) => ({
      ...shared,
      words,
      seed,
      difficulty: inTurn(flags.difficulty, index),
    });
  }
  const bank = bankOf(source.entries);
  const described = new Map(source.entries.map((entry) => [entry.word, wordOf(entry)]));
  const describe = (word: WordInput): WordInput => described.get(word as string) ?? word;
  return (seed, index) => {
    const difficulty = inTurn(flags.difficulty, index) ?? BANK_DIFFICULTY;
    const options = resolveThemeOptions({ ...shared, bank, difficulty, seed });
    return {
      ...options,
      words: options.words.map(describe),
      extraWords: options.extraWords?.map(describe),
    };
  };
}

export async function prepare(flags: WordFlags): Promise<Generator> {
  const source = await readSource(flags);
  const optionsFor = await optionsFrom(source, flags);
  const { mysteryWord, autoSize, size, maxSize, rows, cols, shape = "" } = flags;
  const isSized = [autoSize, size, maxSize, rows, cols].some((value) => value !== undefined);
  /** A mystery word needs an exact fit, which the usual size seldom gives. */
  const mayResize = (code: PuzzleErrorCode): boolean =>
    mysteryWord !== undefined && !isSized && /^\p{L}*$/u.test(shape) && code === "PLACEMENT_FAILED";

  async function make(options: GenerateOptions, signal: AbortSignal | undefined): Promise<Puzzle> {
    return wordSearchOf(await generatePuzzle(options, { signal }), options, source.title, flags);
  }

  async function resized(
    options: GenerateOptions,
    signal: AbortSignal | undefined,
  ): Promise<Puzzle | FailedPuzzle> {
    try {
      return await make({ ...options, autoSize: true }, signal);
    } catch (error) {
      if (!(error instanceof PuzzleGenerationError)) throw error;
      return { seed: options.seed, message: error.message };
    }
  }

  function* requests({ seedStart, skip, count }: Span): Iterable<BatchPuzzleRequest> {
    const first = seedAfter(seedStart, 0);
    for (let index = skip; index < count; index++)
      yield { id: String(index), options: optionsFor(first + index, index) };
  }

  return {
    async one(seed, index, signal) {
      const options = optionsFor(seed, index);
      try {
        return await make(options, signal);
      } catch (error) {
        if (!(error instanceof PuzzleGenerationError && mayResize(error.code))) throw error;
        return make({ ...options, autoSize: true }, signal);
      }
    },
    async *stream(span) {
      const { signal } = span;
      for await (const item of generatePuzzleStream(requests(span), {
        concurrency: flags.concurrency,
        signal,
      })) {
        if (item.ok) {
          const difficulty =
            inTurn(flags.difficulty, Number(item.id)) ??
            (source.isBank ? BANK_DIFFICULTY : undefined);
          yield wordSearchOf(item.result, { difficulty }, source.title, flags);
        } else if (mayResize(item.code)) yield await resized(item.options, signal);
        // Every seed would meet these.
        else if (
          item.code === "INVALID_OPTIONS" ||
          (item.code === "INVALID_WORD" && !source.isBank)
        )
          throw new PuzzleGenerationError(item.code, item.message);
        else yield { seed: item.options.seed, message: item.message };
      }
    },
  };
}
