import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@test": fileURLToPath(new URL("test/support", import.meta.url)) } },
  ssr: { resolve: { conditions: ["@tablert/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "test/*.test.ts"],
    maxWorkers: Math.min(availableParallelism(), 4),
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
