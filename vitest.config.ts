import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Generous, so that a busy machine does not fail a sound test.
    testTimeout: 30_000,
    expect: { poll: { timeout: 10_000 } },
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "unit", include: ["tests/**/*.test.ts"], environment: "node" } },
      {
        extends: true,
        oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
        test: {
          name: "component",
          include: ["tests/**/*.test.tsx"],
          environment: "happy-dom",
          setupFiles: ["tests/tooling/cleanup.ts", "tests/support/secure-context.ts"],
        },
      },
    ],
  },
});
