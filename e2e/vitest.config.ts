import { defineConfig } from "vitest/config";

// These tests install and build, so they take minutes and need the package registry.
export default defineConfig({
  test: {
    include: ["e2e/*.test.ts"],
    globalSetup: "e2e/pack.ts",
    maxWorkers: 2,
    testTimeout: 1_800_000,
    hookTimeout: 900_000,
  },
});
