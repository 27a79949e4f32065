import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["__test__/**/*.test.ts"],
    setupFiles: process.env.NODE_V8_COVERAGE ? ["__test__/support/coverage.ts"] : [],
    // The command speaks the language of the locale.
    env: { LC_ALL: "C" },
    // Node loads the built package itself, as it does for users.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    // A guard against hangs. Speed is judged in the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
