// Four kinds of worksheet from one list, from code and from the command.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { checkPuzzle, messageFor } from "@mots/engine";
import { makePack, renderSvg } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { rejectionOf } from "../support/errors.js";
import { scratchFolder } from "../support/folder.js";
import { LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { sizedTexts, textOfSvg, warningList } from "../support/print.js";
import { mots } from "../support/programs.js";

const KINDS = ["word-search", "criss-cross", "fill-in", "split-words"];
const WORDS = [
  "le chat",
  "le lapin",
  "un crayon",
  "le garçon",
  "la maison",
  "un ballon 🎈",
  "avec",
];

const entriesOf = (puzzle) => puzzle.wordList ?? puzzle.pairs ?? [...puzzle.across, ...puzzle.down];
const nounOf = (text) => text.replace(/^(?:le|la|un) | 🎈$/gu, "");
const summaryOf = ({ leftOut }) =>
  leftOut.map(({ kind, words, whole, details }) =>
    [kind, words.join(), details.reason, whole].join(" ").trim(),
  );

describe("makePack", () => {
  test.each([
    ["maternelle", ["criss-cross avec no-picture", "split-words chat,crayon,avec uncut"]],
    ["cp", ["split-words chat,crayon,avec uncut"]],
    ["ce2", ["split-words chat,crayon,avec uncut"]],
  ])("for %s makes each kind, and says what one leaves out", async (grade, leftOut) => {
    const pack = await makePack({ words: WORDS, grade, seed: 1 });
    expect(pack.puzzles.map(({ kind }) => kind)).toEqual(KINDS);
    expect(summaryOf(pack)).toEqual(leftOut);
    for (const puzzle of pack.puzzles) {
      expect(await checkPuzzle(puzzle)).toMatchObject({ valid: true });
      const pictured = entriesOf(puzzle).filter(({ picture }) => picture);
      expect(pictured.length > 1).toBe(grade !== "ce2");
    }
    for (const note of pack.leftOut)
      for (const word of note.words) expect(messageFor(note)).toContain(word);
    expect((await makePack({ words: WORDS, grade, seed: 1 })).pdf).toEqual(pack.pdf);
  });

  test.each(["maternelle", "cp", "ce1", "cm2"])(
    "for %s puts each word of a long list on one sheet of each kind, or names it",
    async (grade) => {
      for (const [seed, theme] of ["ecole", "cuisine", "noel"].entries()) {
        const words = THEMES[theme].slice(0, 30).map(({ word }) => word);
        const { warnings, onWarning } = warningList();
        const { puzzles, leftOut } = await makePack({ words, grade, seed, onWarning });
        for (const kind of KINDS) {
          const ofKind = (item) => item.kind === kind;
          const placed = puzzles
            .filter(ofKind)
            .flatMap(entriesOf)
            .map(({ word }) => word);
          const named = leftOut.filter(ofKind).flatMap((note) => note.words);
          expect([...placed, ...named].sort()).toEqual(words.toSorted());
        }
        expect(warnings).toEqual([]);
      }
    },
  );

  test("leaves out a kind that the list cannot make", async () => {
    const pack = await makePack({ words: ["chat", "chien", "loup", "ours", "rat"], seed: 1 });
    expect(pack.puzzles.map(({ kind }) => kind)).toEqual(KINDS.slice(0, 3));
    expect(summaryOf(pack)).toEqual([
      "criss-cross loup room",
      "fill-in loup room",
      "split-words chat,chien,loup,ours,rat uncut true",
    ]);
    const { puzzles, leftOut } = await makePack({ words: ["lapin", "sapin"] });
    expect([puzzles.length, leftOut.map((note) => messageFor(note))]).toEqual([
      1,
      Array(3).fill("Une fiche demande 3 mots qui lui conviennent."),
    ]);
  });

  test.each(["vélo", "soleil"])(
    "lays out a list with %s twice, with a cell for each picture",
    async (last) => {
      const words = ["chat", "lapin", "tortue", "ballon", "maison", last];
      for (let seed = 0; seed < 6; seed++) {
        const [, crossword, fillIn] = (await makePack({ words, grade: "cp", seed })).puzzles;
        const { rows, across, down } = crossword;
        expect(fillIn.rows).not.toEqual(rows);
        expect(fillIn.rows).not.toEqual(rows[0].map((_, col) => rows.map((row) => row[col])));
        const cells = [
          ...across.map(({ row, col }) => `${row},${col - 1}`),
          ...down.map(({ row, col }) => `${row - 1},${col}`),
        ];
        expect(new Set(cells).size).toBe(words.length);
      }
    },
  );

  test("shows the picture of a word whose clue would name another answer", async () => {
    const words = ["lapin", "tortue", "maison"];
    const { puzzles, leftOut } = await makePack({ words, grade: "ce2", seed: 1 });
    const pictured = entriesOf(puzzles[1]).filter(({ picture }) => picture);
    expect([pictured.map(({ word }) => word), leftOut]).toEqual([["tortue"], []]);
    expect(summaryOf(await makePack({ words, pictures: false }))).toContain(
      "criss-cross tortue no-clue",
    );
  });

  test("uses a repeated word once, and names one that differs only by its accents", async () => {
    const words = ["lapin", "le lapin", "pâte", "pâté", "ou", "où", "maison", "soleil", "Lapin"];
    const pack = await makePack({ words, grade: "ce1", seed: 1 });
    const [search, , fillIn] = pack.puzzles.map((puzzle) =>
      entriesOf(puzzle)
        .map(({ word }) => word)
        .sort(),
    );
    expect(search).toEqual(["lapin", "maison", "ou", "où", "pâte", "pâté", "soleil"]);
    expect(fillIn).toEqual(["lapin", "maison", "ou", "pâte", "soleil"]);
    expect(
      pack.leftOut.filter(({ kind }) => kind === "fill-in").map(({ message }) => message),
    ).toEqual(
      ["pâté", "où"].map((word) => expect.stringContaining(`“${word}” has the same letters`)),
    );
    expect((await makePack({ words: ["lapin", "le lapin", "maison"] })).puzzles).toHaveLength(1);
  });

  test.each([
    ["Rose Pierre Jade Léo Manon Colin Emma Lucas", []],
    ["ROSE PIERRE INÈS MOHAMED CHLOÉ", []],
    ["lapin Pierre maison Rose soleil", ["lapin", "maison", "soleil"]],
    ["Pierre lapin maison soleil", ["lapin", "maison", "soleil"]],
    ["Pierre Rose Olivier Léa Marine", []],
    ["Chat Léa Hugo Lapin Maison", ["Chat", "Lapin", "Maison"]],
    ["Lapin Pierre Maison", ["Lapin", "Maison", "Pierre"]],
    ["une est un vers lapin maison soleil", ["lapin", "maison", "soleil"]],
  ])("of %s takes no name and no word of grammar for a noun", async (list, nouns) => {
    const { puzzles } = await makePack({ words: list.split(" "), grade: "cp", seed: 1 });
    const told = puzzles
      .flatMap(entriesOf)
      .filter(({ picture, clue }) => picture || (clue && !/_|Mélangé/.test(clue)));
    expect([...new Set(told.map(({ word }) => word))].sort()).toEqual(nouns);
  });

  test("hides the noun of « ma sœur », and gives a drawing to one word on every sheet", async () => {
    const words = ["ma sœur", "les lapins", "le lapin", "le chaton", "le chat", "la maison"];
    const { puzzles } = await makePack({ words, grade: "cp", seed: 1 });
    expect(puzzles[0].wordList).toContainEqual(
      expect.objectContaining({ word: "sœur", label: "ma sœur" }),
    );
    const pictured = puzzles.flatMap(entriesOf).filter(({ picture }) => picture);
    expect([...new Set(pictured.map(({ word }) => word))].sort()).toEqual([
      "chat",
      "lapin",
      "maison",
    ]);
  });

  test("tells words apart as their language's grids do", async () => {
    const words = ["Bär", "Bar", "Maße", "Masse", "Garten", "Rasen"];
    const { leftOut } = await makePack({ words, language: "de", seed: 1 });
    const repeats = leftOut.filter(({ details }) => details.reason === "repeat");
    expect(new Set(repeats.flatMap((note) => note.words))).toEqual(new Set(["Masse"]));
    expect(leftOut.findLast(({ kind }) => kind === "criss-cross").whole).toBe(true);
  });

  test("spells words right in lower case", async () => {
    const words = ["bébé", "garçon", "forêt", "zèbre", "cheval", "école"];
    const { puzzles } = await makePack({ words, grade: "cp", seed: 1 });
    for (const puzzle of puzzles.slice(0, 3)) {
      const cells = sizedTexts(await renderSvg(puzzle, { solution: true })).filter(({ text }) =>
        /^\p{L}$/u.test(text),
      );
      const lines = ["x", "y"].flatMap((axis) =>
        cells.map((one) =>
          cells
            .filter((cell) => cell[axis] === one[axis])
            .map(({ text }) => text)
            .join(""),
        ),
      );
      expect(words.filter((word) => !lines.join(" ").includes(word))).toEqual([]);
    }
  });

  test("gives a child the words, and no mixed letters, where cuts leave a doubt", async () => {
    const words = ["lundi", "mardi", "jeudi", "samedi"];
    const split = (await makePack({ words, grade: "maternelle", seed: 1 })).puzzles.at(-1);
    expect([split.showClues, textOfSvg(await renderSvg(split))]).toEqual([
      true,
      expect.stringMatching(/^(?!.*Indices).*Mots à utiliser JEUDI LUNDI/),
    ]);
    const older = (await makePack({ words, grade: "ce2", seed: 1 })).puzzles.at(-1);
    expect(textOfSvg(await renderSvg(older))).toMatch(
      /^(?!.*(?:Mots à utiliser|Mélangé)).*Indices/,
    );
  });

  test("has diagonals in a word search of level 2", async () => {
    const words = THEMES.ecole.slice(0, 18).map(({ word }) => word);
    for (const seed of [1, 2, 3]) {
      const [search] = (await makePack({ words, grade: "ce2", seed })).puzzles;
      expect(search.placements.some(({ direction }) => direction.startsWith("DIAGONAL"))).toBe(
        true,
      );
    }
  });

  test("asks a crossword for no word that it has no clue for", async () => {
    const words = [
      "lapin",
      "maison",
      "cheval",
      "zarbouille",
      { word: "Milo", clue: "Notre mascotte" },
    ];
    const pack = await makePack({ words, grade: "ce2", seed: 1 });
    expect(summaryOf(pack)).toContain("criss-cross zarbouille no-clue");
    expect(entriesOf(pack.puzzles[1]).filter(({ clue }) => clue)).toHaveLength(4);
  });

  test.skipIf(LACKS_PDF_TOOLS)("prints the sheets, then their keys", async () => {
    const { pdf } = await makePack({ words: WORDS, grade: "cp", title: "Semaine 12", seed: 1 });
    const texts = readPdf(pdf).pages.map(({ text }) => text);
    expect(texts.map((text) => /Prénom|Corrigé/.exec(text)[0])).toEqual([
      ...Array(4).fill("Prénom"),
      ...Array(4).fill("Corrigé"),
    ]);
    expect(texts.filter((text) => text.includes("Semaine 12"))).toHaveLength(8);
    for (const word of WORDS) expect(texts[0]).toContain(nounOf(word));
    expect(pdf.length).toBeLessThan(150_000);
  });

  test.each([
    [{ words: [] }, "EMPTY_WORD_LIST"],
    [{ words: "chat" }, "INVALID_OPTIONS"],
    [{ words: ["x"] }, "INVALID_WORD"],
    [{ words: [null, "chat"] }, "INVALID_OPTIONS"],
    [{ words: Array(201).fill("chat") }, "LIMIT_EXCEEDED"],
    [{ words: WORDS, theme: "mer" }, "INVALID_OPTIONS"],
    [{ words: WORDS, grade: "CP" }, "INVALID_OPTIONS"],
    [{ words: WORDS, list: "none" }, "INVALID_OPTIONS"],
  ])("refuses wrong options, case %#", async (options, code) => {
    expect((await rejectionOf(makePack(options))).code).toBe(code);
  });

  test("stops at a signal", async () => {
    const stopped = makePack({ words: WORDS, signal: AbortSignal.abort("enough") });
    await expect(stopped).rejects.toBe("enough");
  });
});

describe("mots pack", () => {
  const files = { "liste.txt": `Semaine 12 :\n${WORDS.join("\n")}\n` };
  const command = "pack --file liste.txt --grade cp --seed 1 -o semaine.pdf";

  test("writes the library's pack, under the list's title", async () => {
    const cwd = scratchFolder(files);
    const { status, stderr } = mots(command, { cwd });
    expect([status, stderr.split("\n")]).toEqual([
      0,
      [
        'Read 7 words from liste.txt, under "Semaine 12".',
        expect.stringMatching(
          /^Warning: split-words, 3 words left out: .*“chat”.*“avec”.*“crayon”/,
        ),
        "Saved 4 worksheets in semaine.pdf (seed 1).",
        "",
      ],
    ]);
    const { pdf } = await makePack({ words: WORDS, grade: "cp", title: "Semaine 12", seed: 1 });
    expect(readFileSync(join(cwd, "semaine.pdf")).equals(pdf)).toBe(true);
    expect(mots(command, { cwd }).stderr).toContain("exists already");
  });

  test("says in French what it leaves out", () => {
    const { stderr } = mots(`${command} --language fr`, { cwd: scratchFolder(files) });
    expect(stderr).toMatch(/mots coupés, 3 mots laissés de côté\s: un mot d’une seule syllabe/);
    expect(stderr).toContain("4 fiches enregistrées dans semaine.pdf");
  });

  test.each([
    ["pack -o a.pdf", 2, "give some words"],
    ["pack x -o a.pdf", 1, "at least two letters"],
    ["pack lapin sapin patin -o a.svg", 2, "cannot write svg"],
  ])("%s writes nothing", (args, exitCode, message) => {
    const cwd = scratchFolder();
    expect(mots(args, { cwd })).toMatchObject({
      status: exitCode,
      stderr: expect.stringContaining(message),
    });
    expect(existsSync(join(cwd, args.split(" ").at(-1)))).toBe(false);
  });
});
