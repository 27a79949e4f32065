const LONGEST_TURN_MS = 4;

let turnStarted = 0;
let nextTurn: Promise<void> | undefined;

/** Lets timers, input and painting run, if work on this thread has kept them waiting. */
export function breathe(): Promise<void> | undefined {
  if (performance.now() - turnStarted < LONGEST_TURN_MS) return undefined;
  return (nextTurn ??= new Promise<void>((resolve) => {
    // A message, unlike a timer, is not slowed in a background tab.
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      turnStarted = performance.now();
      nextTurn = undefined;
      resolve();
    });
    port1.start();
    port2.postMessage(undefined);
  }));
}
