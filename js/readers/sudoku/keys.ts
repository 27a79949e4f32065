// The keys of a sudoku in JSON. Each one is a rule that is gathered, is harmless, or is refused.
import { isRecord } from "../../options.js";
import type { Place } from "../fault.js";
import { isArea } from "./cells.js";
import { drawnRules, refuseUnknownProse } from "./drawn.js";
import { isClassic, RULE_NAME, ruleNamedIn, unknownRule, type Stated } from "./rules.js";

/** Keys are compared without case, spaces or underscores. */
const RULE_KEYS: [RegExp, keyof Stated][] = [
  [/^(?:variant|variante|sudokutype|puzzletype)$/, "variant"],
  [/^(?:(?:is|has)?diagonals?|sudokux|xsudoku)$/, "diagonals"],
  [/^(?:(?:jigsaw|irregular)?regions|regionmap|jigsaw)$/, "regions"],
  [/^(?:(?:killer)?cages|killer(?:cage)?)$/, "cages"],
  [/^thermo(?:meter)?s?$/, "thermos"],
];
/** How a description speaks of each rule. All but the diagonals are told by their cells. */
const RULE_NAMES: [keyof Stated, RegExp][] = [
  ["diagonals", /diagonal\w*|sudoku[ _-]?x\b|\bx\b/gi],
  ["regions", /jigsaw|irr[eé]gul\w+|r\dc\d/gi],
  ["cages", /killer|cages?|r\dc\d/gi],
  ["thermos", /thermo[\wè]*|r\dc\d/gi],
];
/** The puzzle itself, and what is said of it or of a player's progress. */
const HARMLESS =
  /^(?:(?:initial|solved|current|user|original|start(?:ing)?)?(?:grid|board|puzzles?|state)?|row|rows|cols|givens|quiz(?:zes)?|mission|value|solutions?|answer|(?:puzzle|unique)?id|title|name|author|source|comments?|description|.*url|encodedpuzzle|hash|canonical\w*|fingerprint|prompt|reasoning|explanation|clues|techniques?|strateg(?:y|ies)|steps|path|moves|history|hints|notes|candidates|pencilmarks|fixed|symmetry|rating|difficulty|(?:is|has)?(?:minimal|unique\w*|valid\w*|solved|solvable|complete\w*|symmetric\w*|published|verified|success|daily)|disabledlogic|truecandidatesoptions|highlightconflicts|successmessage)$/;
/** Words that name a rule as a key or as its whole value, though not in a title. */
const RULE_WORD = /\b(?:even|odd|parity|kings?|negative|xv|fog|hyper|constraints?)\b/i;
/** A flag for the rule of boxes. Deeper in a record, such a key is a setting of the display. */
const BOXES = /^(?:(?:rules|constraints)\.)?(?:has|use|with)?(?:boxes|blocks|subgrids)$/i;
const MAX_DEPTH = 4;

function isAbsent(value: unknown): boolean {
  if (typeof value === "object" && value !== null) return Object.keys(value).length === 0;
  return !value || isClassic(value);
}

/** Whether a clue is one digit in one cell, and not a mark over several cells or outside the grid. */
function isGiven(clue: Record<string, unknown>): boolean {
  return Object.values(clue).every((value) => typeof value === "number");
}

/** The rules that a record states, under keys of its own or of objects inside it. */
export function statedRules(record: Record<string, unknown>, place: Place): Stated {
  const stated: Stated = {};
  const prose: string[] = [];
  const descriptions: string[] = [];
  function gather(source: Record<string, unknown>, prefix: string, depth: number): void {
    for (const [name, value] of Object.entries(source)) {
      const key = name.toLowerCase().replace(/[ _]|(?<!diagonal)-/g, "");
      if (typeof value === "string" && describesRules(key, value)) descriptions.push(value);
      const holdsGroups =
        key === "clues" &&
        (Array.isArray(value) ? isRecord(value[0]) && !isGiven(value[0]) : isRecord(value));
      if (value === false && BOXES.test(prefix + key)) stated.boxless = prefix + name;
      if (isAbsent(value) || (HARMLESS.test(key) && !holdsGroups)) continue;
      const rule =
        key === "areas" ? areasRule(value) : RULE_KEYS.find(([pattern]) => pattern.test(key))?.[1];
      if (rule && (rule === "diagonals") === (value === true)) {
        if (rule in stated && JSON.stringify(stated[rule]) !== JSON.stringify(value))
          throw unknownRule(prefix + name, place);
        stated[rule] = value;
      } else if (/^diagonal[+-]$/.test(key) && source["diagonal+"] && source["diagonal-"]) {
        stated.diagonals = true;
      } else if (
        /^(?:type|kind|mode)$/.test(key) &&
        typeof value === "string" &&
        (RULE_NAME.test(value) || /^x$/i.test(value))
      ) {
        stated.variant ??= value;
      } else if (
        /^(?:rules?|ruleset|constraints?|variants)$/.test(key) &&
        [value].flat().every((text) => typeof text === "string")
      ) {
        prose.push([value].flat().join(". "));
      } else if (key === "visualelements") {
        Object.assign(stated, drawnRules(value, record, place));
      } else if (isRecord(value) && depth < MAX_DEPTH && !RULE_NAME.test(name)) {
        gather(value, `${prefix}${name}.`, depth + 1);
      } else if (mayBeRule(name, value)) {
        throw unknownRule(prefix + name, place);
      }
    }
  }
  gather(record, "", 0);
  for (const text of prose) refuseUnknownProse(text, stated, place);
  const told = descriptions.map((text) => otherRuleIn(text, stated)).find(Boolean);
  if (told && prose.length === 0) throw unknownRule(told, place);
  return stated;
}

/** Whether a value is a description, or a title such as `Killer sudoku`. */
function describesRules(key: string, value: string): boolean {
  const isTitle = /^(?:title|name)$/.test(key) && /sudoku/i.test(value);
  return isTitle || /^(?:description|notes|comments?|prompt)$/.test(key);
}

/** A rule that a description names, besides those that its puzzle states. */
function otherRuleIn(text: string, stated: Stated): string | undefined {
  const variant = typeof stated.variant === "string" ? stated.variant : "";
  const own = RULE_NAMES.filter(
    ([rule, names]) => rule in stated || `sudoku ${variant}`.match(names),
  );
  return ruleNamedIn(own.reduce((rest, [, names]) => rest.replace(names, "classic"), text));
}

/** Some programs call a killer's cages areas, and others a jigsaw's regions. */
function areasRule(value: unknown): keyof Stated {
  const [first] = [value].flat();
  return isRecord(first) &&
    Object.keys(first).some((key) => /^(?:sum|value|total|target)$/.test(key))
    ? "cages"
    : "regions";
}

/** A number or a few words cannot be a rule unless they name one. A flag, a list or a map can. */
function mayBeRule(name: string, value: unknown): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
  if (RULE_NAME.test(words) || RULE_WORD.test(words)) return !/count/i.test(name);
  if (typeof value === "number") return false;
  const isMap = (text: string): boolean =>
    text.length > 16 &&
    isArea(text.length) &&
    /^[\w.]+$/.test(text) &&
    new Set(text).size <= Math.sqrt(text.length) + 1;
  const isWords = (text: unknown): boolean =>
    typeof text === "string" &&
    !RULE_NAME.test(text) &&
    RULE_WORD.exec(text)?.[0] !== text &&
    !/\d(?:[\][,;| ]{1,4}\d\d?\b){3}/.test(text) &&
    !isMap(text);
  return ![value].flat().every(isWords);
}
