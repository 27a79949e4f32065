export { DIFFICULTY_PRESETS, GRADE_ORDER, GRADE_WORD_LENGTH } from "../generated/wordsearch.js";
