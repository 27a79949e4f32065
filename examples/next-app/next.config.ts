import type { NextConfig } from "next";

// Nothing here is for @mots/engine, which needs no configuration.
const config: NextConfig = {
  output: process.env.STANDALONE ? "standalone" : undefined,
  // The site is a project of its own, although it lives inside another.
  outputFileTracingRoot: process.cwd(),
  // PGlite reads PostgreSQL's files from beside its own code.
  serverExternalPackages: ["@electric-sql/pglite", "@electric-sql/pglite-socket"],
};

export default config;
