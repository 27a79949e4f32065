import { mustBe } from "../options.js";

/** Anything that `for await` can walk. */
export type Source<T> = Iterable<T> | AsyncIterable<T>;

/** How far a slow consumer lets an async source run ahead. */
const READ_AHEAD = 128;

/** Hands over what a source has ready, so that a slow source never holds back finished work. */
export type Intake<T> = {
  /** The next item, if one is ready. */
  take(): { value: T } | undefined;
  /** Waits for an item. Gives false at the end, and throws what the source threw. */
  more(): Promise<boolean> | boolean;
  /** Tells the source that nothing more will be read. */
  close(): void;
};

/** An intake over any iterable. `field` names it in the error for anything else. */
export function intakeOf<T>(source: Source<T>, field: string): Intake<T> {
  if (typeof source === "object" && source !== null) {
    if (Symbol.asyncIterator in source) return asyncIntake(source[Symbol.asyncIterator]());
    if (Symbol.iterator in source) return syncIntake(source[Symbol.iterator]());
  }
  throw mustBe(field, "an iterable or an async iterable", source);
}

type Ending = { error?: unknown };

function isOpen(ending: Ending | undefined): boolean {
  if (ending && "error" in ending) throw ending.error;
  return !ending;
}

function syncIntake<T>(iterator: Iterator<T>): Intake<T> {
  let ending: Ending | undefined;
  return {
    take() {
      if (ending) return undefined;
      try {
        const step = iterator.next();
        if (!step.done) return step;
        ending = {};
      } catch (error) {
        ending = { error };
      }
      return undefined;
    },
    more: () => isOpen(ending),
    close: () => void (ending ?? iterator.return?.()),
  };
}

function asyncIntake<T>(iterator: AsyncIterator<T>): Intake<T> {
  const ready: { value: T }[] = [];
  let ending: Ending | undefined;
  let reading: Promise<void> | undefined;

  async function readOne(): Promise<void> {
    try {
      const step = await iterator.next();
      if (step.done) ending ??= {};
      else ready.push({ value: step.value });
    } catch (error) {
      ending ??= { error };
    }
  }

  function readAhead(): void {
    if (reading || ending || ready.length >= READ_AHEAD) return;
    reading = readOne().finally(() => {
      reading = undefined;
      readAhead();
    });
  }

  return {
    take() {
      const item = ready.shift();
      readAhead();
      return item;
    },
    async more() {
      readAhead();
      if (ready.length === 0) await reading;
      return ready.length > 0 || isOpen(ending);
    },
    close() {
      if (ending) return;
      ending = {};
      // Not awaited: a source stuck in its own `await` would hold the consumer with it.
      Promise.resolve(iterator.return?.()).catch(() => {});
    },
  };
}
