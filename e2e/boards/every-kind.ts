// What holds for every kind, in each way that a site can show it.
import { execFileSync } from "node:child_process";
import { toPrismaPuzzlePayload } from "@mots/engine";
import { expect, test } from "vitest";
import { entriesOf, LAPTOP, PHONE, PHONE_WITH_KEYBOARD } from "./browser.js";
import { LARGE, PUZZLES } from "./puzzles.js";

async function win(board, puzzle) {
  for (const { cells } of puzzle.placements ?? []) {
    for (const cell of [cells[0], cells.at(-1)]) await board.tap(cell);
  }
  for (const { part1, part2, part3 } of puzzle.pairs ?? []) {
    await board.tap(part1, "[data-side=left]");
    if (part3) await board.tap(part2, "[data-side=middle]");
    await board.tap(part3 ?? part2, "[data-side=right]");
  }
  for (const [row, digits] of puzzle.solution?.entries() ?? []) {
    for (const [col, digit] of digits.entries()) {
      if (puzzle.grid[row][col]) continue;
      await board.tap({ row, col });
      await board.tap(String(digit), ".mots-keypad");
    }
  }
  if (!puzzle.across) return;
  await board.tap(puzzle.across[0]);
  // Mots croisés list their down words column by column.
  const down = [...puzzle.down].sort((a, b) => (puzzle.kind === "crossword" ? a.col - b.col : 0));
  for (const { word, answer } of entriesOf({ ...puzzle, down })) {
    await (puzzle.kind === "fill-in" ? board.tap(word, ".mots-bank") : board.type(answer));
    await board.press("Tab");
  }
}

export function everyKindTests(open, host) {
  // Other tests play each board in the element.
  const cases = [
    ...Object.keys(PUZZLES).map((kind) => [kind, "react-19"]),
    ...["word-search", "sudoku", "criss-cross", "split-words"].map((kind) => [kind, "html"]),
    ...["word-search", "sudoku", "split-words"].map((kind) => [kind, "react-18"]),
  ];

  test.each(cases)("a %s is won in %s, in view, and stays won", async (kind, way) => {
    const board = await open(way, { puzzle: PUZZLES[kind] }, PHONE_WITH_KEYBOARD);
    await win(board, PUZZLES[kind]);
    await board.expectBar(/Bravo/);
    await board.expectInView("[role=status]");
    const wins = () => board.page.evaluate("globalThis.wins");
    expect(await wins()).toBe(way.startsWith("react") ? 1 : undefined);
    await board.reload();
    await board.expectBar(/Bravo/);
    expect(await wins()).toBe(undefined);
  });

  test.each(Object.keys(PUZZLES))("axe finds nothing in a %s, light or dark", async (kind) => {
    const board = await open("react-19", { puzzle: PUZZLES[kind] });
    await board.tap(PUZZLES[kind].across ? "Révéler une lettre" : "Un indice");
    await board.expectAccessible();
    await board.page.setViewport({ ...PHONE, ...LAPTOP });
    await board.page.evaluate(
      'document.querySelector(".mots").style.setProperty("--mots-color-scheme", "dark")',
    );
    await board.expectAccessible();
  });

  test("a stored row plays, in its own language and print size unless the site sets them", async () => {
    const meta = { slug: "s", title: "t", difficultyId: "d", language: "pt", largePrint: true };
    const board = await open("react-19", {
      puzzle: toPrismaPuzzlePayload(PUZZLES["word-search"], meta),
    });
    const size = () => board.all(".mots", ([node]) => parseFloat(getComputedStyle(node).fontSize));
    await board.expectBar(/Palavras encontradas: 0 de 7/);
    expect(await size()).toBeGreaterThan(20);
    await board.page.evaluate('update({ language: "en-GB", largePrint: false })');
    await board.expectBar(/Words found: 0 of 7/);
    expect(await size()).toBe(16);
  });

  test("a game outlives a reworded clue and a full storage, and ends with its puzzle", async () => {
    const puzzle = PUZZLES["criss-cross"];
    const [first] = entriesOf(puzzle);
    const board = await open("react-19", { puzzle });
    await board.page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0");
    await board.tap(first);
    await board.type(first.answer);
    expect((await board.texts(".mots-side"))[0]).toContain("n’enregistre pas");
    const across = puzzle.across.map((entry) => ({ ...entry, clue: "Autre définition" }));
    await board.page.evaluate(`update(${JSON.stringify({ puzzle: { ...puzzle, across } })})`);
    await board.expectBar(/Autre définition/);
    expect(await board.letters(first.cells)).toBe(first.answer);
    await board.page.evaluate(`update(${JSON.stringify({ puzzle: PUZZLES.crossword })})`);
    await board
      .poll(() => board.all("input", (fields) => fields.some(({ value }) => value)))
      .toBe(false);
  });

  test("an offline file makes no request, even for a hint, and its text stays text", async () => {
    const text = '</script><!--<img src="/image" onerror="document.title=1">$& # </title>';
    const puzzle = PUZZLES["criss-cross"];
    const across = puzzle.across.map((entry) => ({ ...entry, clue: text }));
    host().requests.length = 0;
    const crossword = await open("html", { puzzle: { ...puzzle, across }, title: text });
    expect([await crossword.page.title(), ...(await crossword.texts("h1"))]).toEqual([text, text]);
    await crossword.expectBar(text);
    await crossword.expectAccessible();
    const sudoku = await open("html", { puzzle: LARGE.jigsaw });
    await sudoku.tap("Un indice");
    await sudoku
      .poll(() => sudoku.texts(".mots-hint p"))
      .toEqual([expect.stringMatching(/Regardez/)]);
    expect(host().requests.filter((url) => !url.startsWith("/page-"))).toEqual([]);
  });

  test("the element takes an address or a property, fires its events, and says when it cannot play", async () => {
    const puzzle = PUZZLES["split-words"];
    host().files.set("/puzzle.json", JSON.stringify(puzzle));
    const html = `<mots-puzzle src="/puzzle.json" language="en"></mots-puzzle><script>
      events = [];
      for (const type of ["change", "solved", "error"])
        document.querySelector("mots-puzzle").addEventListener(type, ({ detail }) =>
          events.push(detail.code ?? type));
    </script>`;
    host().requests.length = 0;
    const board = await open("element", { html });
    await win(board, puzzle);
    await board.expectBar(/Well done/);
    await board.expectAccessible();
    expect(host().requests.filter((url) => url.includes("sync"))).toEqual([]);
    await board.page.evaluate('document.querySelector("mots-puzzle").puzzle = { rows: [] }');
    await board.poll(() => board.texts("[role=alert]")).toEqual(["This game could not be loaded."]);
    expect((await board.page.evaluate("events")).slice(-3)).toEqual([
      "change",
      "solved",
      "INVALID_GRID",
    ]);
    await board.page.evaluate(
      `document.querySelector("mots-puzzle").puzzle = ${JSON.stringify(PUZZLES.sudoku)}`,
    );
    await board.expectBar(/Squares to fill/);
  });

  test.each([
    ...["word-search", "killer", "crossword", "themed"].map((name) => [name, LARGE[name]]),
    ...["fill-in", "split-words"].map((name) => [name, PUZZLES[name]]),
  ])("a %s prints on one page, with no button", async (_, puzzle) => {
    const board = await open("html", { puzzle }, LAPTOP);
    const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
    const input = await board.page.pdf({ format: "a4", margin });
    const text = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" });
    expect(text.match(/\f/g)).toHaveLength(1);
    expect(text).not.toMatch(/indice\n|Annuler|Vérifier|clavier/);
  });
}
