import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const FOLDER = ".data/postgres";
const LOCK = ".data/postgres.pid";

/** Whether the embedded database was ever created. */
export function embeddedPostgresExists(): boolean {
  return existsSync(FOLDER);
}

/** Starts PGlite in this process, and serves it to Prisma on a free local port. */
export async function startEmbeddedPostgres() {
  const { PGlite } = await import("@electric-sql/pglite");
  const { PGLiteSocketServer } = await import("@electric-sql/pglite-socket");
  lock();
  const db = await PGlite.create(FOLDER);
  // When the pool replaces its one connection, the old and the new overlap for a moment.
  const server = new PGLiteSocketServer({ db, port: 0, maxConnections: 4 });
  await server.start();
  return {
    url: `postgresql://postgres@${server.getServerConn()}/postgres`,
    async stop() {
      await server.stop();
      await db.close();
    },
  };
}

/** Two processes would corrupt the folder, and PGlite does not keep the second out. */
function lock(): void {
  mkdirSync(".data", { recursive: true });
  const holder = existsSync(LOCK) ? Number(readFileSync(LOCK, "utf8")) : 0;
  if (holder > 0 && holder !== process.pid && isRunning(holder)) {
    throw new Error(
      `La base embarquée est ouverte par le processus ${holder}. Arrêtez-le, ou définissez DATABASE_URL.`,
    );
  }
  writeFileSync(LOCK, String(process.pid));
  process.once("exit", () => rmSync(LOCK, { force: true }));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
