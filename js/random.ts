// The twin of crates/engine/src/rng.rs. Both are held to the same pinned vectors.
import { reduceSeed, resolveSeed, type Seed } from "./seed.js";

/** The Mulberry32 sequence for a seed, as a function that returns numbers in [0, 1). */
export function mulberry32(seed: Seed): () => number {
  let state = reduceSeed(seed) | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Like `mulberry32`, with a random seed if none is given. */
export function createRng(seed?: Seed): () => number {
  return mulberry32(resolveSeed(seed));
}

/** Seeded draws from Mulberry32. */
export class SeededRandom {
  private readonly draw: () => number;

  constructor(seed: Seed) {
    this.draw = mulberry32(seed);
  }

  /** A number in [0, 1). */
  next(): number {
    return this.draw();
  }

  /** A whole number from `min` to `max`, both included. */
  nextInt(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  /** A shuffled copy of `items` (Fisher–Yates). */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.nextInt(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }
}
