// The names that people give to columns, in French, English and Portuguese, once folded.
import { fold } from "./entry.js";

const WORD =
  /^(listede?s?)?(mots?|words?|palavras?|termes?|terms?|vocabulaire|vocabulary|wordlist|displayword)(a(trouver|chercher|placer|apprendre)|caches?|francais|fr)?$/;
const GRADE =
  /^(min(imum)?)?(niveau|grade|classe|level|nivel)(order|slug|level|scolaire|min(imum|imal)?)?$/;
const OTHER =
  /^(id|n|no|num|numero|themes?|tema|categorie|category|definitions?|indices?|clue|hint|traduction|translation|longueur|length|nature|genre|exemple|example|commentaires?|comments?|notes?|remarques?|frequence|frequency|difficulte|difficulty|date|image)$/;

function matches(pattern: RegExp, name: string): boolean {
  return name.length <= 40 && pattern.test(fold(name));
}

/** Whether a column of this name holds the words. */
export function namesWords(name: string): boolean {
  return matches(WORD, name);
}

/** Whether a column of this name holds the grades. */
export function namesGrades(name: string): boolean {
  return matches(GRADE, name);
}

/** Whether a column of this name is known to hold something other than the words. */
export function namesOther(name: string): boolean {
  return name === "#" || namesGrades(name) || matches(OTHER, name);
}
