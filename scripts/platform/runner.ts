// As much of Vitest as the vector tests use. Its argument is the platform that must be running.
import assert from "node:assert";
import { backend } from "@mots/engine";

export { expect } from "expect";

type Body = (...row: unknown[]) => unknown;

const tests: [name: string, run: () => unknown][] = [];

function withEach(define: (name: string, body: () => unknown) => unknown) {
  const each = (rows: unknown[]) => (name: string, body: Body) =>
    rows.forEach((row, index) =>
      define(`${name} (${index})`, () => (Array.isArray(row) ? body(...row) : body(row))),
    );
  const runIf = (condition: unknown) => (condition ? define : () => {});
  return Object.assign(define, { each, runIf });
}

export const test = withEach((name, body) => tests.push([name, body]));
export const describe = withEach((_, body) => body());

/** Runs every test that was defined, and sets the exit code. */
export async function runAll(): Promise<void> {
  assert.ok(process.argv[2]?.startsWith(`${process.platform}-${process.arch}`));
  let failed = 0;
  for (const [name, run] of tests) {
    try {
      await run();
    } catch (error) {
      failed++;
      console.error(name, error);
    }
  }
  // The fallback gives the same vectors, so without this a binary that fails to load would pass.
  assert.equal(backend(), "native");
  console.log(`${tests.length - failed} passed, ${failed} failed`);
  process.exitCode = failed > 0 || tests.length === 0 ? 1 : 0;
}
