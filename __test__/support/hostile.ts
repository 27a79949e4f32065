// Wrong inputs for the fuzz tests, and what a refusal must look like.
import * as fc from "fast-check";
import { expect } from "vitest";
import { messageFor, PuzzleGenerationError } from "@mots/engine";
import { FUZZ } from "./samples.js";
import { DIRECTIONS } from "./word-checker.js";

/** Gives the result, or `undefined` after a proper refusal. */
export function expectTyped(call) {
  try {
    return call();
  } catch (error) {
    return expectRefusal(error);
  }
}

function expectRefusal(error) {
  if (!(error instanceof PuzzleGenerationError) || error.code === "INTERNAL") throw error;
  expect(error.message).not.toMatch(/\p{Cc}/u);
  expect(messageFor(error)).not.toBe(messageFor(undefined));
}

/** Like `expectTyped`, for a function that must reject and never throw. */
export function expectSettled(promise) {
  return promise.catch(expectRefusal);
}

export const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.stringMatching(/^([a-eéßİǅœ#. ]|\u0301|\u200D){0,7}$/),
);
export const anyValue = fc.oneof(
  fc.integer({ min: -2, max: 70 }),
  anyText,
  fc.constantFrom(2 ** 53 - 1, -(2 ** 53) + 1, 1e300, ...DIRECTIONS),
  fc.anything({ maxDepth: 2 }),
);

/** `text` with a few spans cut out, doubled or written over. */
export function damaged(texts) {
  const patch = fc.oneof(
    fc.constantFrom(
      "",
      "\n",
      ",",
      ";",
      '"',
      "\t",
      "[",
      "]",
      "{",
      "}",
      "null",
      "0",
      "-1",
      "1e99",
      "#",
      "|",
      " ",
      ":",
    ),
    anyText,
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.option(patch, { freq: 4 })), {
    maxLength: 4,
  });
  return fc.tuple(fc.constantFrom(...texts), edits).map(([original, changes]) =>
    changes.reduce((text, [place, length, written]) => {
      const at = place % (text.length + 1);
      return (
        text.slice(0, at) +
        (written ?? text.slice(at, at + length).repeat(2)) +
        text.slice(at + length)
      );
    }, original),
  );
}

/** A copy of `value` with a few of its parts replaced. */
export function tampered(value) {
  const edits = fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), anyValue), {
    minLength: 1,
    maxLength: 3,
  });
  return edits.map((changes) => {
    const copy = structuredClone(value);
    for (const [path, replacement] of changes) {
      let [holder, key] = [{ copy }, "copy"];
      for (const step of path) {
        const keys = typeof holder[key] === "object" ? Object.keys(holder[key] ?? {}) : [];
        if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
      }
      holder[key] = structuredClone(replacement);
    }
    return copy;
  });
}

/** One of `values`: whole, tampered with, or replaced by anything. */
export function mostlyTampered(...values) {
  const arbitrary = fc.oneof(...values.map(tampered));
  return fc.oneof({ arbitrary, weight: 8 }, fc.constantFrom(...values), anyValue);
}

/** The settings of a property whose cases are `times` dearer than most. */
export const fewer = (times) => ({ ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / times) });
