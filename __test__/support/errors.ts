import { expect } from "vitest";
import { PuzzleGenerationError } from "@mots/engine";

/** The typed error that `call` throws. */
export function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(PuzzleGenerationError);
    return error;
  }
  throw new Error("The call did not throw.");
}

/** The typed error that `promise` rejects with. */
export async function rejectionOf(promise) {
  const error = await promise.then(
    () => "The call did not reject.",
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(PuzzleGenerationError);
  return error;
}
