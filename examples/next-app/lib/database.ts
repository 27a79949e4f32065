import { PrismaPg } from "@prisma/adapter-pg";
import { PrismaClient } from "@/generated/prisma/client";
import { startEmbeddedPostgres } from "./embedded-postgres";

/** Connects to `DATABASE_URL` or, without it, to a PostgreSQL that runs in this process. */
export async function openDatabase() {
  const embedded = process.env.DATABASE_URL ? undefined : await startEmbeddedPostgres();
  // PGlite has a single session.
  const pool = embedded
    ? { connectionString: embedded.url, max: 1 }
    : { connectionString: process.env.DATABASE_URL };
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) });
  return {
    prisma,
    async close() {
      await prisma.$disconnect();
      await embedded?.stop();
    },
  };
}
