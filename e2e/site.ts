// Serves the example site, and opens its pages in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { WITHOUT_RUST } from "./consumer.js";

/** Starts a server on a free port, and waits until it answers. */
export async function serve(command: string, cwd: string) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const env = {
    ...WITHOUT_RUST,
    PORT: String(port),
    HOSTNAME: "127.0.0.1",
    NEXT_TELEMETRY_DISABLED: "1",
  };
  const child = spawn(command, {
    cwd,
    env,
    shell: true,
    detached: true,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(url), { timeout: 180_000, interval: 250 });
  return {
    url,
    async stop() {
      process.kill(-child.pid, "SIGTERM");
      await once(child, "close");
    },
  };
}

/** A hydrated page. The test fails if it logs an error or a warning. */
export async function visit(browser, url: string, options = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && problems.push(message.text()),
  );
  page.on("pageerror", (error) => problems.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url, { timeout: 180_000 });
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("main a, main button")).some((key) =>
      key.startsWith("__reactProps"),
    ),
  );
  return page;
}

export function gridOn(page): Promise<string[][]> {
  return page
    .locator("[role=grid] tr")
    .evaluateAll((rows) => rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)));
}

/** The first and last cells of a word that reads across or down. */
export async function endsOf(page, word: string) {
  const grid = await gridOn(page);
  const starts = grid.flatMap((row, r) =>
    row.flatMap((_, c) => [
      [r, c, 0, 1],
      [r, c, 1, 0],
    ]),
  );
  const [r, c, dr, dc] = starts.find(([y, x, dy, dx]) =>
    [...word].every((letter, step) => grid[y + step * dy]?.[x + step * dx] === letter),
  );
  return [0, word.length - 1].map((step) =>
    page.locator("[role=grid] td").nth((r + step * dr) * grid.length + c + step * dc),
  );
}
