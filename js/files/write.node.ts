// The one writer of whole files, for the library and the command.
import loadAtomically from "#lazy/atomically";

/** `fsync: false` does not wait for the disk, for a run that writes many small files. */
export type WriteOptions = { fsync?: boolean };

/** Node's modules load on first use, like the library: `node:stream` alone slows an import. */
function load() {
  return {
    atomically: loadAtomically(),
    fs: process.getBuiltinModule("node:fs/promises"),
    paths: process.getBuiltinModule("node:path"),
    streams: process.getBuiltinModule("node:stream"),
  };
}

/**
 * Writes a file so that it is whole, or is as it was. It makes the folder, follows a symbolic link
 * and keeps the mode of the file that it replaces.
 */
export async function writeWholeFile(
  path: string,
  content: string | Uint8Array,
  { fsync = true }: WriteOptions = {},
): Promise<void> {
  const { atomically, fs, paths, streams } = load();
  await fs.mkdir(paths.dirname(path), { recursive: true });
  // This also refuses a loop of links, and a name so long that `atomically` would shorten it.
  const existing = await fs.stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
  });
  // A rename would replace a device or a pipe, and not write to it.
  if (existing && !existing.isFile() && !existing.isDirectory()) return fs.writeFile(path, content);
  const missingTarget = existing ? undefined : await fs.readlink(path).catch(() => undefined);
  if (missingTarget) {
    const folder = await fs.realpath(paths.dirname(path));
    return writeWholeFile(paths.resolve(folder, missingTarget), content, { fsync });
  }
  let temporary: string | undefined;
  try {
    // Given a stream, it writes every byte or fails. Given a buffer, it misses a full disk.
    await atomically.writeFile(path, streams.Readable.from([content]), {
      fsync,
      // The file's own name may leave no room for a suffix.
      tmpCreate: (target) => paths.join(paths.dirname(target), `.${uniqueName()}.tmp`),
      tmpCreated: (created) => (temporary = created),
      // Only Windows lifts a refusal, once its virus scanner has let go of the file.
      ...(process.platform !== "win32" && { timeout: 0 }),
    });
  } catch (error) {
    if (temporary) await fs.rm(temporary, { force: true });
    throw error;
  }
}

function uniqueName(): string {
  return `${process.pid}-${Math.random().toString(36).slice(2)}`;
}
