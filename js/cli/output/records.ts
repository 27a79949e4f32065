// Output that grows by records. A file holds only complete ones, however the run ends.
import fs from "node:fs";
import { about, FileFault } from "../failure.js";
import { encode, type RecordFormat, type Result } from "./format.js";
import { claim, refuseExisting, writeOut } from "./whole.js";

const FLUSH_UNITS = 2 ** 16;
const FLUSH_MS = 100;

/** What comes before the first record, before each other, after each, and after them all. */
type Framing = { first: string; next: string; after: string; end: string; empty: string };

const FRAMINGS: Record<RecordFormat, Framing> = {
  text: { first: "", next: "\n", after: "\n", end: "", empty: "" },
  line: { first: "", next: "", after: "\n", end: "", empty: "" },
  jsonl: { first: "", next: "", after: "\n", end: "", empty: "" },
  json: { first: "[\n", next: ",\n", after: "", end: "\n]\n", empty: "[]\n" },
};

export type RecordOptions = {
  overwrite?: boolean | undefined;
  /** Where the complete records of an existing file end, to go on from there. */
  resumeAt?: number | undefined;
  /** Whether text records are single lines, with no blank one between them. */
  isCompact?: boolean;
};

export class RecordWriter {
  private readonly path: string | undefined;
  private readonly format: RecordFormat;
  private readonly framing: Framing;
  private readonly options: RecordOptions;
  private descriptor: number | undefined;
  private written: number;
  private pending = "";
  private isEmpty = true;
  /** The file's size after the last write. */
  private size: number | undefined;
  private flushedAt = performance.now();

  /** The file is opened at the first write, so a run that makes nothing replaces nothing. */
  constructor(path: string | undefined, format: RecordFormat, options: RecordOptions) {
    refuseExisting(path, options.overwrite || options.resumeAt !== undefined);
    this.path = path;
    this.format = format;
    this.framing = FRAMINGS[format === "text" && options.isCompact ? "line" : format];
    this.options = options;
    this.written = options.resumeAt ?? 0;
  }

  /** Gives a promise only when the caller must wait. */
  add(result: Result): Promise<void> | undefined {
    const { first, next, after } = this.framing;
    this.pending += (this.isEmpty ? first : next) + encode(result, this.format) + after;
    this.isEmpty = false;
    const isDue =
      this.pending.length >= FLUSH_UNITS || performance.now() - this.flushedAt > FLUSH_MS;
    return isDue ? this.flush() : undefined;
  }

  /** Writes what is left. A run that failed before its first record leaves no file. */
  async close(hasFailed = false): Promise<void> {
    if (this.isEmpty && hasFailed) return;
    try {
      await this.flush(this.isEmpty ? this.framing.empty : this.framing.end, true);
    } finally {
      if (this.descriptor !== undefined) fs.closeSync(this.descriptor);
    }
  }

  private flush(ending = this.framing.end, isLast = false): Promise<void> {
    const { path, pending } = this;
    this.pending = "";
    this.flushedAt = performance.now();
    const streamed = isLast ? pending + ending : pending;
    if (path === undefined) return writeOut(streamed);
    return about(path, () => {
      const descriptor = (this.descriptor ??= this.open(path));
      const stats = fs.fstatSync(descriptor);
      if (!stats.isFile()) return fs.writeFileSync(descriptor, streamed);
      // A run that was suspended has lost its lock, and may not know it yet.
      if (this.size !== undefined && stats.size !== this.size)
        throw new FileFault({
          en: "another program has written to this file, so this run stops here.",
          fr: "un autre programme a écrit dans ce fichier, et la commande s’arrête là.",
        });
      this.append(descriptor, pending, ending);
    });
  }

  /** Each write carries the ending and the next covers it, so the file is valid between any two. */
  private append(descriptor: number, records: string, ending: string): void {
    const bytes = Buffer.from(records + ending);
    try {
      for (let done = 0; done < bytes.length;) {
        done += fs.writeSync(descriptor, bytes, done, bytes.length - done, this.written + done);
      }
      this.size = this.written + bytes.length;
      this.written += bytes.length - ending.length;
    } catch (error) {
      fs.ftruncateSync(descriptor, this.written);
      this.isEmpty = this.written === 0;
      const closing = this.isEmpty ? this.framing.empty : ending;
      this.size = this.written + fs.writeSync(descriptor, closing, this.written);
      throw error;
    }
  }

  private open(path: string): number {
    const { overwrite, resumeAt } = this.options;
    if (resumeAt === undefined) return claim(path, overwrite);
    const descriptor = fs.openSync(path, "r+");
    fs.ftruncateSync(descriptor, resumeAt);
    return descriptor;
  }
}
