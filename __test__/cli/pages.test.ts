import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { generatePuzzleSync } from "@mots/engine";
import { makeBook, renderHtml, renderSvg } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { scratchFolder } from "../support/folder.js";
import { LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { mots } from "../support/programs.js";
import { ANIMALS } from "../support/samples.js";

const LOGO = PNG.sync.write(new PNG({ width: 8, height: 8 }));

/** The text of each page of the PDF that a command writes. */
function pagesOf(args, cwd = scratchFolder()) {
  expect(mots(`${args} -o out.pdf`, { cwd })).toMatchObject({ status: 0 });
  return readPdf(readFileSync(join(cwd, "out.pdf"))).pages.map(({ text }) => text);
}

test("each print flag is its option", async () => {
  const cwd = scratchFolder({ "logo.png": LOGO });
  const flags =
    "--paper a5 --letter-case lower --list none --footer Ici --logo logo.png --url https://example.org --no-name-line";
  const options = {
    paper: "a5",
    letterCase: "lower",
    list: "none",
    footer: "Ici",
    logo: LOGO,
    url: "https://example.org",
    nameLine: false,
  };
  expect(mots(`words generate chat loup --seed 1 --format svg ${flags}`, { cwd }).stdout).toBe(
    await renderSvg(generatePuzzleSync({ words: ["chat", "loup"], seed: 1 }), options),
  );
});

test.each([
  "words generate chat loup",
  "sudoku generate --size 4",
  "crossword generate --theme mer",
  "split generate --theme mer",
])("%s writes its game in an html file, as print does", async (command) => {
  const cwd = scratchFolder();
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const flags = "--title Jeu --large-print";
  mots(`${command} --seed 1 -o jeu.json`, { cwd });
  mots(`${command} --seed 1 ${flags} -o jeu.html`, { cwd });
  mots(`print jeu.json ${flags} -o copie.htm`, { cwd });
  const html = await renderHtml(JSON.parse(read("jeu.json")), { title: "Jeu", largePrint: true });
  expect([read("jeu.html") === html, read("copie.htm") === html]).toEqual([true, true]);
});

test("a page that cannot give large print says so", () => {
  expect(
    mots("sudoku generate --size 25 --difficulty easy --large-print --paper a5 --format svg"),
  ).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^Warning: .*pt/m),
  });
});

test("the words that a bank adds around a mystery word keep their clues", () => {
  const input = THEMES.animaux.map(({ word }, at) => `${word} : Indice${at}`).join("\n");
  const args =
    "words generate --bank - --difficulty moyen --mystery-word zoo --seed 1 --format json";
  const { wordList } = JSON.parse(mots(args, { input }).stdout);
  expect(wordList.length).toBeGreaterThan(10);
  expect(wordList.filter(({ clue }) => !clue)).toEqual([]);
});

test("a grid that is fitted to its words says that it is not of the size asked for", () => {
  const args = "words generate pomme poire cerise prune figue --mystery-word kiwi --seed 1";
  const { stdout, stderr } = mots(`${args} --size 9 --auto-size`);
  const [, rows, cols] = /size=(\d+)x(\d+)/.exec(stdout);
  expect(stderr).toBe(`The grid is ${rows}×${cols}, not 9×9, so that the words fill it.\n`);
  expect(mots(`${args} --rows ${rows} --cols ${cols} --auto-size`).stderr).toBe("");
});

test.each([
  [
    ["--mystery-word", "kiwi", "--mystery-clue", "Un fruit vert, velu et acide. ".repeat(4)],
    0,
    "5 words found",
  ],
  [["--list", "clues", "--solution"], 0, "5 words found"],
  [["la mûre", "--articles", "list", "--solution"], 0, "6 words found"],
  [["--list", "clues"], 2, "lists no words"],
])("solve takes only words from what generate wrote with %j", (flags, status, said) => {
  const words = ["pomme", "poire", "cerise", "prune", "figue"];
  const input = mots(["words", "generate", ...words, ...flags, "--seed", "1"]).stdout;
  expect(mots("words solve -", { input })).toMatchObject({
    status,
    stderr: expect.stringContaining(said),
  });
});

test("a plan is the argument of makeBook, with files in place of bytes", async () => {
  const plan = {
    seed: 4,
    title: "Jeux",
    sections: [{ kind: "sudoku", count: 2, size: 6, difficulty: ["easy", "medium"] }],
  };
  const cwd = scratchFolder({
    "plan.json": JSON.stringify({ ...plan, logo: "logo.png" }),
    "logo.png": LOGO,
  });
  const { stdout } = mots(["book", "--plan", join(cwd, "plan.json"), "--author", "Léa"], {
    encoding: "buffer",
  });
  expect(stdout.equals(await makeBook({ ...plan, logo: LOGO, author: "Léa" }))).toBe(true);
});

describe.skipIf(LACKS_PDF_TOOLS)("one PDF", () => {
  test("holds a class set, with the levels in turn and the keys last", () => {
    const cwd = scratchFolder({ "liste.txt": `La ferme :\n${ANIMALS.join("\n")}` });
    const pages = pagesOf(
      "words batch -f liste.txt --count 4 --difficulty facile,moyen --per-page 2",
      cwd,
    );
    expect(pages.slice(0, 2).join()).not.toMatch(/Facile|Moyen/);
    expect(pages.slice(2)).toEqual(
      Array(2).fill(expect.stringMatching(/La ferme.*Facile.*La ferme.*Moyen/i)),
    );
    expect(pages.map((text) => /Solution|Corrigé/.test(text))).toEqual([false, false, true, true]);
  });

  test.each([
    ["sudoku batch -n 2 --no-answer-key --difficulty facile,difficile", [/Facile/, /Difficile/]],
    ["crossword generate --force 2", [/Horizontalement/i, /Solution|Corrigé/]],
    ["words batch -n 1 --theme mer --no-answer-key", [/Facile/]],
    ["split batch -n 2 --theme mer --no-answer-key", [/La mer/, /La mer/]],
  ])("is written by %s", (args, texts) => {
    expect(pagesOf(args)).toEqual(texts.map((text) => expect.stringMatching(text)));
  });

  test("is a book whose themes take turns and whose level rises, with a puzzle for each list", () => {
    const cwd = scratchFolder({ "l.txt": "Lundi :\npomme\npoire\n\nMardi :\ntable\nchaise" });
    const pages = pagesOf(
      "book --theme mer,espace -n 4 --interleave --mystery --difficulty facile,moyen --lists l.txt --seed 1",
      cwd,
    );
    const texts = [
      /Facile.*La mer.*myst/,
      /Facile.*espace/,
      /Moyen.*La mer/,
      /Moyen.*espace/,
      /Lundi.*poire/,
      /Mardi.*chaise/,
    ];
    expect(pages.slice(0, 6)).toEqual(texts.map((text) => expect.stringMatching(text)));
  });

  test("is a book whose criss-cross keeps the clues of its file", () => {
    const cwd = scratchFolder({ "l.txt": "cheval : Tornado\nvache : Marguerite\nlapin : Panpan" });
    expect(pagesOf("book -f l.txt -n 0 --criss-cross 1 --seed 1", cwd)[0]).toContain("Tornado");
  });

  test("is a book whose word searches keep the clues of its file", () => {
    const lines = THEMES.animaux.map(({ word }, at) => `${word} : Indice${at}`);
    const cwd = scratchFolder({ "l.txt": lines.join("\n") });
    const [page] = pagesOf("book -f l.txt -n 1 --list clues --seed 1", cwd);
    expect(page.match(/Indice/g)).toHaveLength(Number(/(\d+) mots/.exec(page)[1]));
  });

  test("is a book of every kind", () => {
    const flags =
      "--sudoku 1 --sudoku-variant x --criss-cross 1 --fill-in 1 --crossword 1 --arrowword 1 --split 1";
    const { stdout, stderr } = mots(`book --theme mer -n 0 ${flags} --seed 1`, {
      encoding: "buffer",
    });
    expect(String(stderr)).toContain("Saved 6 puzzles");
    expect(
      readPdf(stdout)
        .pages.map(({ text }) => text)
        .join(" "),
    ).toMatch(/Sudoku.*La mer.*La mer.*croisés.*fléchés.*La mer/);
  });
});
