import { PrismaPg } from "@prisma/adapter-pg";
import { defineConfig } from "prisma/config";

// With the JavaScript engine, Prisma downloads no binary.
export default defineConfig({
  experimental: { adapter: true },
  engine: "js",
  adapter: async () => new PrismaPg({ connectionString: process.env.DATABASE_URL }),
});
