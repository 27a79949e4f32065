// The build gives `atomically` this in place of `when-exit`, which catches every signal and raises
// it again. That would cut short a host's own graceful shutdown.

/** Runs `cleanUp` when the process exits. */
export default function onExit(cleanUp: () => void): void {
  process.once("exit", cleanUp);
}
