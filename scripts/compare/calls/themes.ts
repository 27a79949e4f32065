import type { Build } from "../builds.js";
import { call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { GRADES, PRESETS, word } from "./inputs.js";

function bank(random: Random, release: Build): unknown {
  if (random.chance(0.7))
    return random.pick(Object.values(release.exports.themes.THEMES as object));
  return random.list(3, 60, () => ({ word: word(random, 12), minGradeOrder: random.int(0, 4) }));
}

function theme(random: Random, words: unknown): Record<string, unknown> {
  return {
    bank: words,
    difficulty: random.pick(PRESETS),
    ...random.some(0.5, { grade: random.pick(GRADES) }),
    ...random.some(0.06, { size: random.int(8, 16), mysteryWord: word(random), largePrint: true }),
  };
}

function seededTheme(random: Random, release: Build): Record<string, unknown> {
  return random.spoil({ ...theme(random, bank(random, release)), seed: random.seed() });
}

export const THEME_CALLS: CallMaker[] = [
  (random, release) => call("index", "generateFromTheme", seededTheme(random, release)),
  (random, release) => call("index", "resolveThemeOptions", seededTheme(random, release)),
  (random, release) => {
    const grade = random.pick([...GRADES, 0, 3, 6, "cm3"]);
    const args = [bank(random, release), grade, random.pick(PRESETS), random.seed()];
    return call("index", "selectWordsFromBank", ...args);
  },
  (random, release) => {
    const banks = random.list(1, 3, () => bank(random, release));
    const themes = random.list(1, 10, () => theme(random, random.pick(banks)));
    const shared = call("index", "resolveThemeSeries", themes, random.seed());
    if (random.chance(0.9)) return shared;
    try {
      const expected = { value: release.call("index", shared.name, ...shared.args) };
      const fault = { cause: "a series that told equal banks apart", expected };
      return { ...shared, args: JSON.parse(JSON.stringify(shared.args)), fault };
    } catch {
      return shared;
    }
  },
];
