// What can be told of a piece of text from its letters alone.

const ARTICLE = /^(?:(?:les?|la|une?|des|du|the|an?|os?|as|uma?) |l['’‘](?=\p{L}))/iu;
// The words that open a definition, and seldom an entry.
const SENTENCE_START =
  /^(?:(?:ils?|elles?|on|je|tu|nous|vous|qui|où|ça|quand|sert|it|he|she|they|you|ele|ela) |(?:c|j|qu)['’])/i;
const LONGEST_NAME = 200;

/** Whether text holds a letter. */
export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Whether text starts with a capital. */
export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** Whether text starts with a small letter. */
export function isLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

/** Whether text has letters, and no small one. */
export function isUpperCase(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** Whether text starts with an article. */
export function hasArticle(text: string): boolean {
  return ARTICLE.test(text);
}

/** Text without the article that it starts with. */
export function withoutArticle(text: string): string {
  return text.replace(ARTICLE, "");
}

/** How many words text has, counted up to ten. */
export function wordCount(text: string): number {
  return text.trim().split(/\s+/, 10).length;
}

/** Whether text reads as a definition: four words besides its article, or a pronoun first. */
export function isSentence(text: string): boolean {
  return SENTENCE_START.test(text) || wordCount(withoutArticle(text)) > 3;
}

/** Text without case, accents or punctuation, for comparing names. */
export function fold(text: string): string {
  return text
    .slice(0, LONGEST_NAME)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether more than half of `items` pass `test`. */
export function most<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
