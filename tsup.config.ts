import { defineConfig } from "tsup";

/** Shared by every package; each names its entry points in its `build` script. */
export default defineConfig({ format: "esm", target: "node26", clean: true, silent: true });
