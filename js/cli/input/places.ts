// Where the words of this run were read, so that a message about one can name its line.

/** A word, and its file and line unless it was typed. */
export type PlacedWord = { word: string; place?: string | undefined };

/** An index into an option, with whatever holds that option, or a word in quotes. */
const MENTION =
  /(?:\w+(?:\[\d+\])?\.)*\b(\w+)\[(\d+)\](?:\.(word|label|clue|level|lemma))?|"([^"]+)"/g;
const MAX_CITED = 5;

const byOption = new Map<string, readonly PlacedWord[]>();

/** Notes that the library's `option` is given these words, in this order. */
export function notePlaces(option: string, words: readonly PlacedWord[]): void {
  byOption.set(option, words);
}

function placeOf(word: string): string | undefined {
  for (const words of byOption.values()) {
    const place = words.find((entry) => entry.word === word)?.place;
    if (place) return place;
  }
  return undefined;
}

/** A message of the library, led by the lines of the words that it speaks of. */
export function withPlaces(message: string): string {
  const places = new Set<string | undefined>();
  const text = message.replace(
    MENTION,
    (mention, option: string, index: string, part?: string, quoted?: string) => {
      if (quoted !== undefined) {
        if (places.size < MAX_CITED) places.add(placeOf(quoted));
        return mention;
      }
      const place = byOption.get(option)?.[Number(index)]?.place;
      places.add(place);
      return place ? `the ${part ?? "word"}` : mention;
    },
  );
  places.delete(undefined);
  // A word that is quoted needs no index.
  const short = text.replace(/^(?:the word|words\[\d+\]), ("[^"]*"),/, "$1");
  return places.size === 0 ? short : `${[...places].join("; ")}: ${short}`;
}
