import { inLanguage } from "../language.js";

/** How far a batch has come. */
export type Progress = {
  update(done: number): void;
  /** Rubs the bar out, before a message or at the end. The next update draws it again. */
  clear(): void;
};

/** The bar keeps its own estimate, which a sample for every puzzle would make slow and jumpy. */
const SAMPLE_MS = 100;

/** A bar and the time left, on standard error if that is a terminal that the data is not using. */
export async function showProgress(total: number, writesToStdout: boolean): Promise<Progress> {
  const isShown =
    process.stderr.isTTY &&
    process.env.TERM !== "dumb" &&
    !(writesToStdout && process.stdout.isTTY);
  if (!isShown) return { update() {}, clear() {} };
  const { default: bars } = await import("cli-progress");
  const bar = new bars.SingleBar(
    {
      format: inLanguage({
        en: "{bar} {percentage}% {value}/{total}, {eta_formatted} left",
        fr: "{bar} {percentage} % {value}/{total}, encore {eta_formatted}",
      }),
      barsize: 24,
      etaBuffer: 100,
      linewrap: true,
      clearOnComplete: true,
    },
    bars.Presets.shades_classic,
  );
  let sampledAt = -Infinity;
  return {
    update(done) {
      if (performance.now() - sampledAt < SAMPLE_MS) return;
      sampledAt = performance.now();
      if (bar.isActive) bar.update(done);
      else bar.start(total, done);
    },
    clear: () => bar.stop(),
  };
}
