import { defineConfig } from "vitest/config";

export default defineConfig({
  // Packages import each other's sources, so a test needs no build unless it runs the CLI.
  ssr: { resolve: { conditions: ["@mi-wire/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
