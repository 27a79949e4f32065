// Other generators, each on one core and with no symmetry unless it is asked for.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { printSkip } from "../support/report.js";

type Qqwing = {
  generatePuzzle(): void;
  setRecordHistory(isOn: boolean): void;
  solve(): void;
  getDifficultyAsString(): string;
};

const QqwingJs = createRequire(import.meta.url)("qqwing") as new () => Qqwing;

/** The mean time of a puzzle in milliseconds, or `undefined` if the peer is absent. */
export type Peer = (level: string, count: number) => number | undefined;

function program(name: string, argumentsFor: (level: string, count: number) => string[]): Peer {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  let isAnnounced = false;
  return (level, count) => {
    if (!path) {
      if (!isAnnounced) printSkip(name, "it is not installed");
      isAnnounced = true;
      return undefined;
    }
    const time = (flags: string[]): number => {
      const started = performance.now();
      const { status } = spawnSync(path, flags, { stdio: "ignore" });
      if (status !== 0) throw new Error(`${name} failed at ${level}.`);
      return performance.now() - started;
    };
    // The difference leaves out the time that the program takes to start.
    return (time(argumentsFor(level, count)) - time(["--version"])) / count;
  };
}

export const solo = program("sgt-solo", (level, count) => ["--generate", String(count), level]);

export const qqwing = program("qqwing", (level, count) => [
  "--generate",
  String(count),
  "--difficulty",
  level,
]);

/** As its own command does: it generates until a puzzle has the level. */
export const qqwingJs: Peer = (level, count) => {
  const generator = new QqwingJs();
  const started = performance.now();
  for (let made = 0; made < count;) {
    generator.generatePuzzle();
    generator.setRecordHistory(true);
    generator.solve();
    if (generator.getDifficultyAsString().toLowerCase() === level) made++;
  }
  return (performance.now() - started) / count;
};
