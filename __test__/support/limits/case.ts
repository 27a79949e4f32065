export type LimitCase = {
  limit: number;
  /** Builds an input of some size, and gives the call that takes it: the async one, if there is one. */
  prepare(size: number): () => unknown;
  /** The error one over, if it is not `LIMIT_EXCEEDED`. */
  code?: string;
  /** The work at the limit is too long for the tests. Only `npm run limits` does it. */
  isLong?: boolean;
};

export type LimitCases = Record<string, LimitCase>;

export const MIB = 2 ** 20;

/** A limit is a matter of size, so a slow machine must not turn it into one of time. */
export const NO_HURRY = { timeBudgetMs: 120_000 };

export const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The `index`-th word of `length` letters, in an alphabet that starts at `first`. */
export const nthWord = (index: number, length: number, first = 97, letters = 26): string =>
  String.fromCharCode(
    ...many(length, (place) => first + (Math.floor(index / letters ** place) % letters)),
  );

/** The first `count` words of `length` letters. */
export const wordsOf = (count: number, length: number): string[] =>
  many(count, (index) => nthWord(index, length));

/** Short words that come to exactly `length` characters. */
export const sentence = (length: number): string => `${"".padEnd(length - 1, "il dort ")}.`;

/** A call whose arguments are built before it is timed. */
export const calling =
  (call, ...values) =>
  (): unknown =>
    call(...values);

export const long = (limitCase: LimitCase): LimitCase => ({ ...limitCase, isLong: true });
