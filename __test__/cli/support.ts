import { mots } from "../support/programs.js";

/** What a command writes with `--format json`. */
export const jsonOf = (args, options = {}) =>
  JSON.parse(mots(`${args} --format json`, options).stdout);

/** The records of JSON Lines. */
export const recordsOf = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
