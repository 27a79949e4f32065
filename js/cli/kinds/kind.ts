// What a kind of puzzle tells the command and the terminal screen. Nothing else knows the kinds.
import type { Command } from "commander";
import type { PuzzleOf, PuzzleRequest, Theme, ThemeChoice } from "@mots/engine";
import type { BookSection } from "@mots/engine/print";
import type { Message } from "../language.js";
import type { Format, Result } from "../output/format.js";

/** A puzzle, in every form that the command shows or writes. */
export type Puzzle = Result & {
  /** As the library gave it. */
  made: PuzzleOf;
  /** Whether it is the same as an earlier one of its batch. */
  isRepeat?: boolean | undefined;
  /** For its file. It ends with the seed. */
  name: string;
  /** What its maker should be told, on standard error. */
  notes?(): Message[];
  /** What a program that plays it expects besides `data`. */
  forPlayer?: object | undefined;
  /** A few facts after the seed, and the lines under them, on the terminal screen. */
  preview(showsSolution: boolean, width: number): { facts: string[]; lines: string[] };
};

/** What some flags ask of the library, and how to show what it gives. */
export type Prepared = {
  request: PuzzleRequest;
  /** `index` is the puzzle's place in a batch. */
  present(made: PuzzleOf, index?: number): Puzzle | Promise<Puzzle>;
  /** For puzzles too slow for `--resume` to make twice. */
  slow?:
    | {
        /** After how many of them their names come round again, but for the seed. */
        turns: number;
        /** Whether one's JSON agrees with itself. */
        isSound(json: string): boolean;
      }
    | undefined;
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

/** Built-in themes by name, and banks from files. */
export type BookThemes = Extract<ThemeChoice, string | Theme>[];

/** A kind's share of `mots book`. */
export type BookPart<Flags = object> = {
  addFlags(command: Command): void;
  /** `theme` holds the themes and word files that the book draws on, if there are any. */
  sections(flags: Flags, theme: BookThemes | undefined): BookSection[] | Promise<BookSection[]>;
};

export type Kind<Flags = object> = {
  /** What one and several are called. */
  nouns: [one: string, many: string];
  examples: { generate: string[]; batch: string[] };
  formats: readonly Format[];
  hasWords: boolean;
  /** The flags of `generate`, or those of `batch`. Its arguments reach `prepare` as `typed`. */
  addFlags(command: Command, isBatch: boolean): void;
  /** Reads whatever files the flags name, once for all the puzzles. */
  prepare(flags: Flags & { typed?: string[] }): Promise<Prepared>;
  /** Its commands besides `generate` and `batch`. */
  addCommands?(group: Command): void;
  book: BookPart;
  screens: ScreenForm<Flags>[];
};
