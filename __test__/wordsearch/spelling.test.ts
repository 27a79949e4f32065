// The helpers that load no engine spell words in JavaScript. The engine is their reference.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { normalizeWord } from "@mots/engine";
import { engine } from "../../dist/engines/wordtools.node.js";
import { callSync } from "../../dist/facade/call.js";
import { cellsOf, displayForm } from "../../dist/kinds/word-search/spell.js";
import { range } from "../support/samples.js";

const MODES = [
  [{ language: "es" }, { own: "Ñ" }],
  [{ simplifyAccents: false }, {}],
  [{ gridLetters: "Ĳ" }, { asStored: true }],
];

function differences(words, [options, accents]) {
  const request = { words, ...options };
  const spelt = callSync(engine, "wordtools.normalize", request).list((reply) =>
    [reply.text(), reply.text(), reply.number()].join(),
  );
  return words.filter((word, index) => {
    const cells = cellsOf(word, accents);
    return [displayForm(word), cells.join(""), cells.length].join() !== spelt[index];
  });
}

test("every character that Node knows is spelt alike", () => {
  // Node and Rust may have different versions of Unicode, in which a few old characters differ.
  const isSettled = (part) =>
    /^[\P{C}\p{Cc}\p{Cf}]$/u.test(part) && !/[ƛɤ\uA7D3\uA7D5\u{11A3A}]/u.test(part);
  const characters = range(0x20000)
    .filter((code) => code < 0x4e40 || (code > 0x9f80 && code < 0xac40) || code > 0xd780)
    .map((code) => String.fromCodePoint(code))
    .filter(isSettled);
  const words = characters.map((part) => `${part}e${part}`);
  // All of them in one call come near its time budget on a slow machine.
  for (let start = 0; start < words.length; start += 2000)
    for (const mode of start < 12_000 ? MODES : [MODES[0]])
      expect(differences(words.slice(start, start + 2000), mode)).toEqual([]);
});

test("characters that join, expand or vanish are spelt alike together", () => {
  const parts = [
    ..."aeNnñÉœǣẞßĳᵉǅŉİıΐςᾳЙйשׁ각각षि ’ʼ-2\u0301\u0303\u0308\u0345\u05B8\u200D\uFE0F\u0600\t\u0085😀",
    // Versions of Unicode differ on what a virama joins when no consonant is before it.
    "क्",
  ];
  const words = fc.sample(fc.string({ unit: fc.constantFrom(...parts), maxLength: 6 }), {
    numRuns: 4000,
    seed: 1,
  });
  for (const mode of MODES) expect(differences(words, mode)).toEqual([]);
});

test("a language keeps its own letters", () => {
  expect(["es-MX", "fr"].map((tag) => normalizeWord("año", true, tag))).toEqual(["AÑO", "ANO"]);
});
