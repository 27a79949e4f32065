// The names that people give to columns, in French, English and Portuguese, once folded.
import { fold } from "./spelling.js";

const WORD =
  /^(listede?s?)?(mots?|words?|palavras?|termes?|terms?|vocabulaire|vocabulary|wordlist|displayword)(a(trouver|chercher|placer|apprendre)|caches?|francais|fr)?$/;
const NUMBERED_WORD = /^(mot|word|palavra)n?o?\d+$/;
const GRADE =
  /^(min(imum)?)?(niveau|grade|classe|level|nivel)(order|slug|level|scolaire|min(imum|imal)?)?$/;
const CLUE = /^(definitions?|indices?|clues?|hints?|devinettes?|definicao|definicoes|dicas?)$/;
const GROUP =
  /^(themes?|temas?|categories?|category|categoria|groupes?|group|grupo|listes?|list|lista|titres?|title|titulo|semaine|week|lecon|serie)$/;
const OTHER =
  /^(id|n|no|num|numero|label|traduction|translation|longueur|length|nature|genre|exemple|example|commentaires?|comments?|notes?|remarques?|frequence|frequency|difficulte|difficulty|date|image)$/;

function matches(pattern: RegExp, name: string): boolean {
  return name.length <= 40 && pattern.test(fold(name));
}

/** Whether a column of this name holds the words. */
export function namesWords(name: string): boolean {
  return matches(WORD, name);
}

/** Whether a name is one of `Mot 1`, `Mot 2` and so on. */
export function namesNthWord(name: string): boolean {
  return matches(NUMBERED_WORD, name);
}

/** Whether a column of this name may hold several words a row. */
export function namesSeveralWords(name: string): boolean {
  return namesWords(name) && /mots|words|palavras|termes|terms|vocabula|list/.test(fold(name));
}

/** Whether a column of this name holds the grades. */
export function namesGrades(name: string): boolean {
  return matches(GRADE, name);
}

/** Whether a column of this name holds the definitions. */
export function namesClues(name: string): boolean {
  return matches(CLUE, name);
}

/** Whether a column of this name says which list a row belongs to. */
export function namesGroups(name: string): boolean {
  return matches(GROUP, name);
}

/** Whether a column of this name is known to hold something other than the words. */
export function namesOther(name: string): boolean {
  return name === "#" || [GRADE, CLUE, GROUP, OTHER].some((pattern) => matches(pattern, name));
}
