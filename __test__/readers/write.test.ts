// The writer of whole files, through the function that exposes it.
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadPuzzleFromFile, parseSudoku, savePuzzleToFile } from "@mots/engine/sudoku";
import { scratchFolder } from "../support/folder.js";
import { ROOT, run } from "../support/programs.js";

const [puzzle] = parseSudoku("1.34.41221..4.21");

test.each(["a".repeat(248), "é".repeat(124)])("a name of 253 bytes is kept: %#", async (stem) => {
  const folder = join(scratchFolder(), "new");
  await savePuzzleToFile(join(folder, `${stem}.json`), puzzle);
  expect(readdirSync(folder)).toEqual([`${stem}.json`]);
});

describe.skipIf(process.platform === "win32")("on POSIX", () => {
  test("a name that is too long is refused, not shortened", async () => {
    const folder = join(scratchFolder(), "new");
    await expect(savePuzzleToFile(join(folder, "a".repeat(300)), puzzle)).rejects.toThrow(
      /ENAMETOOLONG/,
    );
    expect(readdirSync(folder)).toEqual([]);
  });

  test.each(["old.json", "missing.json"])("a link to %s stays a link", async (target) => {
    const folder = scratchFolder({ "old.json": "{}" });
    symlinkSync(target, join(folder, "link.json"));
    await savePuzzleToFile(join(folder, "link.json"), puzzle);
    expect(lstatSync(join(folder, "link.json")).isSymbolicLink()).toBe(true);
    expect(await loadPuzzleFromFile(join(folder, target))).toMatchObject(puzzle);
  });

  test.each([0o600, 0o666])("the mode %i is kept", async (mode) => {
    const path = join(scratchFolder({ "old.json": "{}" }), "old.json");
    chmodSync(path, mode);
    await savePuzzleToFile(path, puzzle);
    expect(statSync(path).mode & 0o777).toBe(mode);
  });

  test("a write that runs out of room fails, keeps the old file and takes no signal", () => {
    const folder = scratchFolder({ "old.json": "{}" });
    const program = `
      import { savePuzzleToFile } from "@mots/engine/sudoku";
      process.on("SIGXFSZ", () => {});
      const puzzle = { grid: ${JSON.stringify(puzzle.grid)}, id: "a".repeat(9000) };
      await savePuzzleToFile(process.argv[1], puzzle).catch(({ code }) => console.log(code));
      console.log(process.listenerCount("SIGTERM"));`;
    const node = [
      process.execPath,
      "--input-type=module",
      "--eval",
      program,
      join(folder, "old.json"),
    ];
    const { stdout } = run("sh", ["-c", 'ulimit -f 2; exec "$@"', "sh", ...node], { cwd: ROOT });
    expect(stdout).toBe("EFBIG\n0\n");
    expect(readdirSync(folder)).toEqual(["old.json"]);
    expect(readFileSync(join(folder, "old.json"), "utf8")).toBe("{}");
  });
});
