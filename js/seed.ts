import { mustBe } from "./options.js";

/** A safe integer or a string of decimal digits. It is reduced modulo 2³², so `Date.now()` works. */
export type Seed = number | string;

const SEED_COUNT = 2 ** 32;

// Drawn in bulk: one `getRandomValues` call takes as long as a whole puzzle.
const entropy = /* @__PURE__ */ new Uint32Array(256);
let entropyLeft = 0;

/** A random seed from 1 to 2³² − 1, drawn from `crypto.getRandomValues`. */
export function randomSeed(): number {
  if (entropyLeft === 0) entropyLeft = crypto.getRandomValues(entropy).length;
  return entropy[--entropyLeft] || randomSeed();
}

/** The 32-bit form of a seed. */
export function reduceSeed(seed: unknown, field = "seed"): number {
  if (typeof seed === "number" && Number.isSafeInteger(seed)) return seed >>> 0;
  if (typeof seed === "string" && /^\d+$/.test(seed)) {
    // 10³² is a multiple of 2³², so earlier digits add nothing.
    return Number(BigInt(seed.slice(-32)) % BigInt(SEED_COUNT));
  }
  throw mustBe(field, "a safe integer or a string of digits (seedFromText takes any text)", seed);
}

/** The 32-bit form of a seed, or a random one if it is absent. */
export function resolveSeed(seed: unknown, field = "seed"): number {
  return seed == null ? randomSeed() : reduceSeed(seed, field);
}

/**
 * Turns any text into a seed, the same on every platform and in every release.
 * @example seedFromText("2027-01-15") // the puzzle of the day
 */
export function seedFromText(text: string): number {
  if (typeof text !== "string") throw mustBe("text", "a string", text);
  // FNV-1a over the UTF-8 bytes of the NFC form.
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.normalize("NFC"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return hash >>> 0;
}
