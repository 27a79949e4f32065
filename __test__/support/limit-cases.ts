// The stated limits and some awkward lists, for the tests and for `npm run limits`.
import type { LimitCases } from "./limits/case.js";
import { CROSSWORD_LIMITS } from "./limits/crossword.js";
import { FILE_LIMITS } from "./limits/files.js";
import { PRINT_LIMITS } from "./limits/print.js";
import { SUDOKU_LIMITS } from "./limits/sudoku.js";
import { WORD_SEARCH_LIMITS } from "./limits/words.js";

export { AWKWARD_LISTS } from "./limits/words.js";

export const LIMITS: LimitCases = {
  ...WORD_SEARCH_LIMITS,
  ...FILE_LIMITS,
  ...SUDOKU_LIMITS,
  ...CROSSWORD_LIMITS,
  ...PRINT_LIMITS,
};
