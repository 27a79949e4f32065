import { TEXT } from "./lexicon/text.js";

/** One form of a word, such as a plural, with the clues that agree with it. */
export type FrenchLexiconEntry = {
  /** The true spelling, with its accents. */
  word: string;
  /** Each has at most 30 characters. A word of up to four letters has three or more. */
  clues: string[];
  /** From 1, which a child of seven knows, to 5. It matches a crossword's force. */
  level: 1 | 2 | 3 | 4 | 5;
  /** The dictionary form. A grid holds at most one form of it. */
  lemma: string;
};

/**
 * Everyday French words with their clues. The clues and levels are model-labelled.
 * @example await generateCrossword({ lexicon: FRENCH_LEXICON, force: 2 })
 */
export const FRENCH_LEXICON: FrenchLexiconEntry[] = /* @__PURE__ */ parse(TEXT);

/** Reads lines like `chat 1 Il miaule ; Matou | chats 1 Ils miaulent`, whose first word is the lemma. */
function parse(text: string): FrenchLexiconEntry[] {
  const entries: FrenchLexiconEntry[] = [];
  for (const line of text.split("\n")) {
    const lemma = line.slice(0, line.indexOf(" "));
    for (const form of line.split(" | ")) {
      const end = form.indexOf(" ");
      entries.push({
        word: form.slice(0, end),
        clues: form.slice(end + 3).split(" ; "),
        level: Number(form[end + 1]) as FrenchLexiconEntry["level"],
        lemma,
      });
    }
  }
  return entries;
}
