// One run at a time in a file or a folder. A lock is a hidden folder that its run keeps touching.
import { createHash } from "node:crypto";
import fs, { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { about, EXIT, Failure, systemCode } from "../failure.js";

/** A lock untouched for this long was left by a run that was killed. */
const STALE_MS = 5000;
const TOUCH_MS = 1000;
const POLL_MS = 100;

/** FAT and exFAT keep a file's time to this much. */
const COARSEST_MS = 2000;

/** The library knows its lock by the exact time that it set, so a time rounded by the disk reads back as that. */
function withExactTimes(): object {
  let written: Date | undefined;
  return {
    ...fs,
    utimes: (path: string, atime: Date, mtime: Date, done: fs.NoParamCallback) =>
      fs.utimes(path, atime, (written = mtime), done),
    stat: (path: string, done: (error: Error | null, stats?: { mtime: Date }) => void) =>
      fs.stat(path, (error, stats) => {
        const isOurs = written && stats && Math.abs(stats.mtimeMs - Number(written)) <= COARSEST_MS;
        done(error, isOurs ? { mtime: written as Date } : stats);
      }),
  };
}

/** Takes a lock, and gives false if a live run has it. The library frees it when the process ends. */
async function take(path: string, onCompromised: () => void): Promise<boolean> {
  const { default: lockfile } = await import("proper-lockfile");
  // The library would end the process on this signal, where a write should fail with its cause.
  process.on("SIGXFSZ", () => {});
  mkdirSync(dirname(path), { recursive: true });
  const options = { lockfilePath: path, realpath: false, stale: STALE_MS, update: TOUCH_MS };
  const touches = new Set<number | undefined>();
  for (let waited = 0; waited <= 2 * STALE_MS && touches.size < 2; waited += POLL_MS) {
    try {
      await lockfile.lock(path, { ...options, fs: withExactTimes(), onCompromised });
      return true;
    } catch (error) {
      // A file may be writable in a folder that is not.
      if (systemCode(error) === "EACCES") return true;
      if (systemCode(error) !== "ELOCKED") throw error;
    }
    const touchedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    if (touchedAt !== undefined) touches.add(touchedAt);
    await sleep(POLL_MS);
  }
  return false;
}

async function takeOrRefuse(path: string, place: string, stop: AbortController): Promise<void> {
  const lost = new Failure(
    {
      en: `${place}: another run has taken over, so this one stops.`,
      fr: `${place} : une autre commande a pris la main, et celle-ci s’arrête.`,
    },
    EXIT.failed,
  );
  if (!(await take(path, () => stop.abort(lost))))
    throw new Failure({
      en: `${place} is being written by another run. Wait for it to end, or stop it.`,
      fr: `une autre commande écrit dans ${place}. Attendez qu’elle finisse, ou arrêtez-la.`,
    });
}

export function lockFile(file: string, stop: AbortController): Promise<void> {
  return about(file, async () => {
    const exists = existsSync(file);
    if (exists && !statSync(file).isFile()) return;
    const real = exists ? realpathSync(file) : file;
    // The file's own name may be too long to add to.
    const name = createHash("sha256").update(basename(real)).digest("hex").slice(0, 16);
    await takeOrRefuse(join(dirname(real), `.mots-${name}.lock`), file, stop);
  });
}

export function lockFolder(folder: string, stop: AbortController): Promise<void> {
  return about(folder, () => takeOrRefuse(join(folder, ".mots.lock"), folder, stop));
}
