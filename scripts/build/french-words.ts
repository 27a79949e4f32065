// Every French word, against which mots coupés are checked, from the Dicollecte spelling dictionary.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import dictionary from "dictionary-fr";
import { lexiconLines } from "./lexicon.js";

const WORDS_PER_LINE = 48;
/** The most letters that a small letter can say are shared. */
const MOST_SHARED = 25;

const NOTICE = `/*! The French words of Dicollecte (https://grammalecte.net), by Olivier R. and its contributors, from the npm
package dictionary-fr, which is their source form. This file is subject to the terms of the Mozilla Public License,
v. 2.0: https://mozilla.org/MPL/2.0/ */`;

/** Each form of each common word, in unaccented capitals. Two parts make three letters or more: É and TÉ. */
function frenchWords(): string[] {
  const nspell: (aff: string, dic: string) => { data: object } = createRequire(import.meta.url)(
    "nspell",
  );
  const [aff, dic] = [dictionary.aff, dictionary.dic].map((bytes) =>
    Buffer.from(bytes).toString(),
  ) as [string, string];
  // Prefixes are elisions, such as l’ and qu’, but for those of units: kilo, micro.
  const units = aff.match(/^PFX Um 0 \p{L}+\/.*\n/gmu) ?? [];
  const rules = `${aff.replace(/^PFX .*\n/gm, "")}\nPFX Um Y ${units.length}\n${units.join("")}`;
  const forms = Object.keys(nspell(rules, dic).data);
  const plain = (form: string): string =>
    form
      .normalize("NFD")
      .replace(/[\p{M}-]/gu, "")
      .toUpperCase()
      .replaceAll("Œ", "OE")
      .replaceAll("Æ", "AE");
  // The suffix rules that add nothing leave a 0.
  const common = forms
    .map((form) => form.replace(/0$/, ""))
    .filter((form) => /^[\p{Ll}-]+$/u.test(form));
  // The lexicon adds a few words, and the names that a child knows, of levels 1 and 2, such as Rome.
  const listed = lexiconLines()
    .flatMap((line) => line.split(" | "))
    .flatMap((form) => /^\p{Ll}+(?= )|^\p{Lu}\p{Ll}+(?= [12] )/u.exec(form) ?? []);
  return [...new Set([...common, ...listed].map(plain))]
    .filter((word) => /^[A-Z]{3,}$/.test(word))
    .sort();
}

/** Writes the module that `js/kinds/split-words/french-text.d.ts` declares, as `PackedWords` reads it. */
export function buildFrenchWords(): void {
  const packed = frenchWords().map((word, index, words) => {
    if (index % WORDS_PER_LINE === 0) return index === 0 ? word : `\n${word}`;
    let shared = 0;
    while (shared < MOST_SHARED && word[shared] === words[index - 1]?.[shared]) shared++;
    return String.fromCharCode(97 + shared) + word.slice(shared);
  });
  const text = JSON.stringify(`${packed.join("")}\n`);
  writeFileSync(
    "dist/kinds/split-words/french-text.js",
    `${NOTICE}\nexport const TEXT = ${text};\n`,
  );
}
