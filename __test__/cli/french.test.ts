import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/folder.js";
import { mots } from "../support/programs.js";

const FILES = {
  "liste.txt": "Les fruits :\npomme\npoire\n12/03/2026\nx\n",
  "deux.csv": "fr;en\nchat;cat\nchien;dog\n",
  "casse.json": '{"a":',
  "grille.txt": "CHAT\nDEFG\nFGHI\n",
  "sudoku.txt": "1230000400000000\n",
  "rows.jsonl": '{"grid":3}\n{oops\n',
  "plan.json": '{"sections":[{"kind":"word-search","count":1,"words":["x"]}]}',
};
const HELP = "Ajoutez --help pour voir les options et un exemple (en anglais).\n";

const folder = () => scratchFolder(FILES);
const withLocale = (locale) => ({
  ...process.env,
  LC_ALL: "",
  LC_MESSAGES: "",
  LANG: "",
  ...locale,
});
const inFrench = (args, options = {}) =>
  mots(args, { env: withLocale({ LANG: "fr_FR.UTF-8" }), ...options });

test.each([
  ["", { LANG: "fr_BE@euro" }, true],
  ["", { LANG: "en_US.UTF-8", LC_MESSAGES: "fr_CA" }, true],
  ["", { LC_MESSAGES: "fr_FR", LC_ALL: "C" }, false],
  ["", { LANG: "fry_NL" }, false],
  [" --language fr-CA", { LANG: "en_US" }, true],
  [" --language en --language=fr", {}, true],
  [" --language pt", { LANG: "fr_FR" }, false],
  [" -- --language fr", { LANG: "en_US" }, false],
])("the flag (%s), then the locale (%o), chooses the language", (flags, locale, isFrench) => {
  // This command has no other use for the flag.
  const { stderr } = mots(`words solve absent.txt${flags}`, { env: withLocale(locale) });
  expect(stderr).toBe(
    isFrench
      ? "mots : absent.txt : ce fichier ou ce dossier n’existe pas.\n"
      : "mots: absent.txt: no such file or folder.\n",
  );
});

test.each([
  ["wrds", "la commande « wrds » n’existe pas. Vouliez-vous dire words ?"],
  ["words generate --sise 3", "l’option « --sise » n’existe pas. Vouliez-vous dire --size ?"],
  ["words generate --size", "il manque une valeur après --size."],
  [
    "words batch -n \x1B[2J\nx",
    "« \uFFFD[2J\uFFFDx » ne convient pas pour --count. Donnez un nombre entier.",
  ],
  [
    "words generate --theme mer -f a",
    "--theme et --file ne vont pas ensemble. Retirez l’une des deux.",
  ],
  ["words solve", "il manque le fichier de la grille."],
  [
    "sudoku from-seed x",
    "« x » ne convient pas pour la graine. Donnez un nombre entier, ou random.",
  ],
  ["sudoku from-seed 1 2", "trop d’arguments : cette commande en prend 1, et non 2."],
  ["sudoku dataset", "il manque l’option --output-dir."],
])("a wrong usage is told in French: %j", (args, message) => {
  expect(inFrench(args)).toEqual({ status: 2, stdout: "", stderr: `mots : ${message}\n${HELP}` });
});

test.each([
  [
    "words generate chat -o liste.txt",
    2,
    "mots : liste.txt existe déjà. Ajoutez --force pour le remplacer.",
  ],
  [
    "words generate -f liste.txt",
    1,
    [
      "liste.txt : 3 mots lus, sous le titre « Les fruits ».",
      "liste.txt, ligne 4 (« 12/03/2026 ») : ignorée, c’est une date.",
      "mots : liste.txt, ligne 5 : chaque mot doit avoir au moins deux lettres. À corriger : « x ».",
    ],
  ],
  [
    "words generate -f deux.csv",
    2,
    "mots : deux.csv, ligne 1 : quelle colonne contient les mots ? Ne gardez qu’elle, ou choisissez parmi : fr, en. Voir --column.",
  ],
  [
    "words generate --theme mer --word-count 0",
    2,
    "mots : le réglage --word-count doit valoir au moins 1.",
  ],
  ["words generate chat --rows 5", 2, "mots : --cols et --rows vont ensemble : donnez les deux."],
  [
    "words generate chat --mystery-clue mer",
    2,
    "mots : --mystery-clue et --mystery-word vont ensemble : donnez les deux.",
  ],
  [
    "words generate chat --alphabet 12",
    2,
    "mots : le réglage --alphabet ne convient pas. En anglais : --alphabet must hold letters, not digits.",
  ],
  [
    "words generate chat --font liste.txt --format svg",
    2,
    "mots : cette police ne peut pas être lue. Prenez un fichier TTF, OTF ou TTC. Voir --font.",
  ],
  [
    "words generate lune lunette --size 5 --seed 1",
    0,
    [
      "Attention : un mot se lit à l’intérieur d’un autre : « lune », « lunette ».",
      "La grille a été agrandie à 7×7 pour contenir les mots.",
    ],
  ],
  [
    "words generate chat --size 40 --paper a5 --seed 1 -o a.svg",
    0,
    [
      "Attention : page 1 : une partie du texte est imprimée trop petit. Prenez une page plus grande ou une grille plus petite. Tout tiendrait avec --paper a4.",
      "Grille enregistrée dans a.svg (graine 1).",
    ],
  ],
  [
    "words batch --theme mer --count 1000 --seed-start 1 -o a.jsonl",
    0,
    "1\u202F000 grilles écrites dans a.jsonl (--seed-start 1).",
  ],
  [
    "words solve grille.txt chat loup ours",
    1,
    "1 mot trouvé et 2 introuvables, dans une grille de 3×4.",
  ],
  [
    "sudoku solve sudoku.txt",
    1,
    "mots : sudoku.txt, nº 1 : cette grille n’a pas de solution. Vérifiez ses chiffres.",
  ],
  [
    "crossword generate chat tigre --ban chat --kind crossword",
    2,
    "mots : « chat » est à la fois à placer et interdit par --ban.",
  ],
  ["book --plan casse.json", 1, "mots : casse.json : ligne 1 : ce JSON est incorrect."],
  [
    "book --plan plan.json",
    1,
    "mots : plan.json, sections[0], grille 1 : chaque mot doit avoir au moins deux lettres. À corriger : « x ».",
  ],
  [
    "book --sudoku 1 --sudoku-size 4 --sudoku-variant killer",
    2,
    "mots : sudoku : cette variante demande une grille de 6 ou 9 cases de côté. Voir --size.",
  ],
])("%s speaks French", (args, status, lines) => {
  const stderr = `${[lines].flat().join("\n")}\n`;
  expect(inFrench(args, { cwd: folder() })).toMatchObject({ status, stderr });
});

test("the verdicts of validate follow the language as text", () => {
  const cwd = folder();
  expect(inFrench("words validate rows.jsonl", { cwd })).toEqual({
    status: 1,
    stdout: expect.stringMatching(
      /^rows.jsonl, ligne 1 : invalide\n {2}erreur MALFORMED_PUZZLE : la grille /,
    ),
    stderr:
      "mots : rows.jsonl, ligne 2 : ce JSON est incorrect.\n2 grilles vérifiées : 2 invalides, 0 avec avertissement.\n",
  });
  expect(mots("sudoku validate sudoku.txt --language fr", { cwd }).stdout).toBe(
    "sudoku.txt, nº 1 : invalide, aucune solution\n",
  );
});

test.each([
  ["words generate lune lunette --seed 1 --solution", ""],
  ["words validate - --format jsonl", FILES["rows.jsonl"]],
  ["sudoku validate - --format json", FILES["sudoku.txt"]],
  ["sudoku solve -", "1234341221434320"],
  ["sudoku grade -", FILES["sudoku.txt"]],
])("the data of %s does not depend on the locale", (args, input) => {
  const { status, stdout } = mots(args, { input });
  expect(stdout).not.toBe("");
  expect(inFrench(args, { input })).toMatchObject({ status, stdout });
});

test("a batch resumes in another locale", () => {
  const cwd = scratchFolder();
  const batch = "words batch chat loup --seed-start 1 --format svg --output-dir lot --count";
  mots(`${batch} 1`, { cwd });
  const before = readFileSync(join(cwd, "lot/001-words-1.svg"));
  expect(inFrench(`${batch} 2 --resume`, { cwd }).stderr).toBe(
    "1 grille écrite dans lot (en plus de 1 déjà faite, --seed-start 1).\n",
  );
  expect(readFileSync(join(cwd, "lot/001-words-1.svg"))).toEqual(before);
});
