// What a kind of puzzle tells the command and the terminal screen. Nothing else knows the kinds.
import type { Command } from "commander";
import type { Seed } from "@mots/engine";
import type { BookSection, Printable } from "@mots/engine/print";
import type { Chapter } from "../input/themes.js";
import type { Format, Result } from "../output/format.js";

/** A puzzle, in every form that the command shows or writes. */
export type Puzzle = Result & {
  seed: number;
  /** In a batch, the seed of this place, if it gave a repeat and `seed` stands in for it. */
  replacedSeed?: number | undefined;
  /** For its file. It ends with the seed. */
  name: string;
  /** What its maker should be told, on standard error. */
  notes?(): string[];
  /** What a program that plays it expects besides `data`. */
  forPlayer?: object | undefined;
  page(): Printable;
  /** A few facts after the seed, and the lines under them, on the terminal screen. */
  preview(showsSolution: boolean, width: number): { facts: string[]; lines: string[] };
  /** Whether an earlier run, perhaps of an earlier version, stored it as this record or text. */
  isStoredAs(stored: Record<string, unknown> | string): boolean;
};

/** A puzzle of a batch that could not be made. */
export type FailedPuzzle = { seed: Seed | undefined; message: string };

/** Which puzzles of a run to make: those from `skip` up to `count`. */
export type Span = { seedStart: Seed; skip: number; count: number; signal?: AbortSignal };

/** Makes the puzzles that some flags describe. */
export type Generator = {
  /** The puzzle of a seed, with the settings of place `index` in a batch. */
  one(seed: Seed | undefined, index: number, signal?: AbortSignal): Promise<Puzzle>;
  stream(span: Span): AsyncIterable<Puzzle | FailedPuzzle>;
  /** Whether a batch's seeds follow no order. Otherwise they count up. */
  hasRandomSeeds?: boolean;
};

/** A line of the screen's form: a choice, which starts on `initial` or the first, or text to type. */
export type Field = { name: string; label: string } & (
  | { choices: readonly string[]; initial?: string }
  | { placeholder: string }
);

/** What the screen asks for one sort of puzzle, besides its seed and its file. */
export type ScreenForm<Flags = object> = {
  name: string;
  fields: Field[];
  /** Whether it offers "Use for LLM play". */
  isPlayable?: boolean;
  /** The flags that the answers stand for. It throws to say what is missing. */
  flagsOf(answers: Record<string, string>): Flags;
};

/** A kind's share of `mots book`. */
export type BookPart<Flags = object> = {
  addFlags(command: Command): void;
  /** `chapters` are the themes and word files that the book draws on. */
  sections(flags: Flags, chapters: Chapter[]): BookSection[] | Promise<BookSection[]>;
};

export type Kind<Flags = object> = {
  /** What one and several are called. */
  nouns: [one: string, many: string];
  examples: { generate: string[]; batch: string[] };
  formats: readonly Format[];
  /** The flags of `generate`, or those of `batch`. Its arguments reach `prepare` as `typed`. */
  addFlags(command: Command, isBatch: boolean): void;
  /** Reads whatever files the flags name, once for all the puzzles. */
  prepare(flags: Flags & { typed?: string[] }): Promise<Generator>;
  /** Its commands besides `generate` and `batch`. */
  addCommands?(group: Command): void;
  book: BookPart;
  screens: ScreenForm<Flags>[];
};
