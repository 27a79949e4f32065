// Runs the command in an 80×24 pseudo-terminal, and reads the screen as a person would see it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { lacks, MOTS } from "./programs.js";

/** Other systems have another `script`, with other flags. */
export const LACKS_TERMINAL = process.platform !== "linux" || lacks("script");

export const KEYS = {
  up: "\x1B[A",
  down: "\x1B[B",
  right: "\x1B[C",
  left: "\x1B[D",
  enter: "\r",
  backspace: "\x7F",
  pageDown: "\x1B[6~",
  ctrlC: "\x03",
};

export function openTerminal(args: string, options) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const command = `stty cols 80 rows 24; exec "${process.execPath}" "${MOTS}" ${args}`;
  const env = { ...process.env, TERM: "xterm-256color", NO_COLOR: undefined, ...options.env };
  const child = spawn(
    "script",
    ["--quiet", "--flush", "--return", "--command", command, "/dev/null"],
    { ...options, env },
  );
  const exit = once(child, "close").then(([status]) => status);
  let [raw, frame] = ["", ""];
  const screen = () => frame;
  function keepFrame() {
    // A frame may come in several reads. As in a real terminal, it shows only once it is whole.
    if (terminal.modes.synchronizedOutputMode) return;
    frame = Array.from({ length: 24 }, (_, row) =>
      terminal.buffer.active.getLine(terminal.buffer.active.baseY + row).translateToString(true),
    ).join("\n");
  }
  child.stdout.on("data", (bytes) => {
    raw += bytes;
    terminal.write(bytes, keepFrame);
  });
  onTestFinished(() => void child.kill());
  const expectScreen = (pattern) =>
    vi.waitFor(() => expect(screen()).toMatch(pattern), { timeout: 30_000, interval: 1 });
  return {
    exit,
    screen,
    expectScreen,
    raw: () => raw,
    /** Presses a key, and waits for its effect. */
    async press(key, pattern) {
      child.stdin.write(key);
      if (pattern) await expectScreen(pattern);
    },
    /** Moves down to a field or a button. */
    async goTo(label) {
      const focused = () => /^› (?:\[ )?(\w+)/m.exec(screen())?.[1];
      for (let from = focused(); from !== label; from = focused()) {
        child.stdin.write(KEYS.down);
        await vi.waitUntil(() => focused() && focused() !== from, { timeout: 30_000, interval: 5 });
      }
    },
  };
}
