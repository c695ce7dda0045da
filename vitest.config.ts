import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,datasets,tooling}/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Most tests wait for a child process, so one core each is not too many.
    maxWorkers: "100%",
    // The built library starts worker threads from its own files: Node must load it as users do.
    server: { deps: { external: [/\/dist\//] } },
  },
});
