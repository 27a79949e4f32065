import { mulberry32 } from "../../js/random.js";

/** Values that no option takes, or that few do. */
const ODD_VALUES = [null, -1, 0, 1.5, 1e9, NaN, "", "x", true, [], [7], {}];

/** Seeded choices, from which the calls are made. */
export class Random {
  readonly next: () => number;

  constructor(seed: number) {
    this.next = mulberry32(seed);
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }

  list<T>(min: number, max: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(min, max) }, (_, index) => make(index));
  }

  /** A seed in any of its forms. */
  seed(): number | string {
    const seed = this.int(0, 2 ** 32 - 1);
    return this.pick([seed, seed, seed % 1000, String(seed), seed * 1000, -seed]);
  }

  /** Each member of `options`, with a chance of `share`. */
  some(share: number, options: Record<string, unknown>): Record<string, unknown> {
    return Object.fromEntries(Object.entries(options).filter(() => this.chance(share)));
  }

  /** `options`, one time in eight with one bad value or one unknown member. */
  spoil(options: Record<string, unknown>): Record<string, unknown> {
    if (!this.chance(1 / 8)) return options;
    const name = this.pick([...Object.keys(options), "misspelt"]);
    // A null seed is absent, and a tiny time budget is a race: neither can be compared.
    const value = /seed|timeBudget/i.test(name) ? "x" : this.pick(ODD_VALUES);
    return { ...options, [name]: value };
  }
}
