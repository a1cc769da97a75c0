// Writes bundle/, all that an install from a git URL consists of. It has no dependencies, and so no install scripts.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { build } from "tsup";

const copy = (from, to, options) => cpSync(from, join("bundle", to), { recursive: true, ...options });

const folderOf = (name, user) => dirname(createRequire(resolve(user, "package.json")).resolve(`${name}/package.json`));

rmSync("bundle", { recursive: true, force: true });
await build({
  config: false,
  entry: {
    tablert: "apps/trainer/bin/tablert.js",
    "tablert-server": "apps/server/bin/tablert-server.js",
    worker: "packages/model/dist/worker.js",
    "extract-worker": "packages/datasets/dist/extract-worker.js",
    "adamw-worker": "packages/training/dist/adamw-worker.js",
  },
  outDir: "bundle/dist",
  format: "esm",
  target: "node26",
  external: ["@tensorflow/tfjs-node-gpu"],
  // Bundled CommonJS still calls `require` for Node's own modules, and reads `__dirname`.
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  shims: true,
  silent: true,
});

// What the code looks for beside itself. With this manifest, the packages' names for their workers mean bundle/dist.
const [model, datasets, training] = ["model", "datasets", "training"].map((name) =>
  JSON.parse(readFileSync(`packages/${name}/package.json`)),
);
writeFileSync(
  "bundle/package.json",
  JSON.stringify({ ...model, imports: { ...datasets.imports, ...training.imports } }),
);
copy("apps/trainer/sample", "sample");
copy("packages/starter/weights", "weights");
copy("packages/starter/README.md", "weights/README.md");
copy("apps/server/dist/page", "dist/page");

// ONNX Runtime is native, so it is copied: for this platform only, since the bundle is made where it is installed.
const runtime = folderOf("onnxruntime-node", "packages/engine");
for (const part of ["package.json", "dist", join("bin/napi-v6", process.platform, process.arch)]) {
  copy(join(runtime, part), join("node_modules/onnxruntime-node", part));
}
copy(join(runtime, "../onnxruntime-common"), "node_modules/onnxruntime-common", { dereference: true });
