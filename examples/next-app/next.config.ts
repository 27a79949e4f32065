import type { NextConfig } from "next";

// Nothing here is for @mots/engine, which needs no configuration.
const config: NextConfig = {
  output: process.env.STANDALONE ? "standalone" : undefined,
  // The site is a project of its own, although it lives inside another.
  outputFileTracingRoot: process.cwd(),
  // PGlite reads PostgreSQL's files from beside its own code.
  serverExternalPackages: ["@electric-sql/pglite", "@electric-sql/pglite-socket"],
  // Between two pages the icon's link is briefly gone, and a browser asks for this address.
  rewrites: async () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
};

export default config;
