import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { filterProblems } from "@arethetypeswrong/core/problems";
import { lacks, openTab } from "@test/browser.ts";
import { tinyTraining } from "@test/models.ts";
import { casePath, repositoryRoot, scratchFolder } from "@test/paths.ts";
import { publint } from "publint";
import { build } from "tsup";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";

const isQuick = !process.env.CI && !process.env.TABLERT_SLOW_TESTS;
const SENTENCE = "Ilsa Vorden works for Quillon Mills.";
const LEARNED = "60 of 60 unseen sentences are right";

const IMPORT = /(?:^(?:import|export|\}).* from |^import |\bimport\()"([^"]+)"/gm;

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

const published = ["packages", "apps"]
  .flatMap((group) => readdirSync(join(repositoryRoot, group)).map((name) => join(repositoryRoot, group, name)))
  .map((folder) => ({ folder, ...manifestIn(folder) }))
  .filter((manifest) => !manifest.private);

// A stranger's shell has none of what pnpm sets for its scripts, such as NODE_PATH into this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([key]) => !/^(NODE_PATH|npm_(?!config_registry).*)$/.test(key)),
);

function run(cwd, program, args, input = "", variables = {}) {
  const running = promisify(execFile)(program, args, { cwd, env: { ...env, ...variables } });
  running.child.stdin.end(input);
  return running.then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
}

/** What must work however the commands were installed. `bin` gives a command's path. */
function itHasWorkingCommands(bin) {
  const folder = scratchFolder();

  it("trains and predicts", async () => {
    await run(folder, bin("tablert"), [...(await tinyTraining(folder)), "--out", "model"]);
    const { relations } = JSON.parse(await run(folder, bin("tablert"), ["predict", "--model", "model"], SENTENCE));
    expect(relations).toMatchObject([{ type: "Work_For" }]);
  });

  it("reads Word, PDF, HTML, Markdown and CSV", async () => {
    const files = [
      "word-document/report.docx",
      "pdf-document/report.pdf",
      "html-page/page.html",
      "markdown-notes/notes.md",
      "csv-semicolons/export.csv",
    ];
    const paths = files.map((file) => casePath("files", file));
    const output = await run(folder, bin("tablert"), ["predict", "--model", "model", ...paths]);
    expect(output.split("\n").filter((line) => line.includes("Pellam Glass"))).toHaveLength(files.length);
  });

  it("downloads that model from a hub", async () => {
    const hub = createServer(({ url }, response) => {
      const file = join(folder, "model", basename(url));
      if (url.startsWith("/api/")) response.end(JSON.stringify({ sha: "a".repeat(40) }));
      else if (existsSync(file)) response.end(readFileSync(file));
      else response.writeHead(404).end();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => hub.close());
    await once(hub, "listening");
    const variables = {
      HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
      HF_HOME: scratchFolder(),
      HF_HUB_CACHE: "",
      HF_HUB_OFFLINE: "",
      HF_TOKEN: "",
    };
    const output = await run(folder, bin("tablert"), ["predict", "--model", "owner/model"], SENTENCE, variables);
    expect(JSON.parse(output).relations).toMatchObject([{ type: "Work_For" }]);
  });

  it("serves that model, and the page", async () => {
    const options = { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] };
    const server = spawn(bin("tablert-server"), ["--model", "model", "--port", "0"], options);
    const closed = once(server, "close");
    onTestFinished(() => server.kill() && closed);
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), closed]);
    expect(line).toMatch(/^Listening on http:\/\/127\.0\.0\.1:/);
    const address = line.split(" ").at(-1);
    const response = await fetch(`${address}/v1/extract`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ texts: [SENTENCE] }),
    });
    expect((await response.json()).documents).toMatchObject([{ relations: [{ type: "Work_For" }] }]);
    for (const path of ["/", "/page/main.js", "/openapi.json", "/metrics"]) {
      expect((await fetch(address + path)).status, path).toBe(200);
    }
  });
}

it.each(published)("$name depends on just what it imports", ({ folder, name, ...manifest }) => {
  const imported = readdirSync(join(folder, "src"), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(join(folder, "src", file), "utf8").matchAll(IMPORT)])
    .flatMap(([, specifier]) => specifier.match(/^(?!\.|node:)(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const required = (names) => new Set(names.filter((other) => !manifest.peerDependenciesMeta?.[other]?.optional));
  expect(required(imported)).toEqual(required(declared));
});

it.each(["@tablert/ner-head", "@tablert/re-head"])("%s needs only tfjs-core and our pure packages", (head) => {
  const needed = new Set([head]);
  for (const name of needed) {
    const { dependencies, peerDependencies } = published.find((manifest) => manifest.name === name) ?? {};
    for (const other of Object.keys({ ...dependencies, ...peerDependencies })) needed.add(other);
  }
  const allowed = [head, "@tablert/bilou", "@tablert/core", "@tablert/pooling", "@tensorflow/tfjs-core"];
  expect(allowed).toEqual(expect.arrayContaining([...needed]));
});

describe.skipIf(isQuick)("the tarballs, installed by npm in an empty folder", () => {
  const [tarballs, project] = [scratchFolder(), scratchFolder()];
  const tarballOf = ({ name, version }) => join(tarballs, `${name.slice(1).replace("/", "-")}-${version}.tgz`);

  beforeAll(async () => {
    const filters = published.map(({ name }) => `--filter=${name}`);
    await run(repositoryRoot, "pnpm", [...filters, "pack", "--pack-destination", tarballs]);
    // As overrides too, so that npm never asks a registry for one of ours.
    const ours = Object.fromEntries(published.map((manifest) => [manifest.name, `file:${tarballOf(manifest)}`]));
    const dependencies = { ...manifestIn(join(repositoryRoot, "examples")).dependencies, ...ours };
    writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", dependencies, overrides: ours }));
    await run(project, "npm", ["install", "--ignore-scripts", "--prefer-offline", "--no-audit"]);
    copyFileSync(join(repositoryRoot, "examples/bilstm-relations.js"), join(project, "example.js"));
  });

  itHasWorkingCommands((name) => join(project, "node_modules/.bin", name));

  it.each(published)("$name passes publint, and attw for ES modules", async (manifest) => {
    const tarball = new Uint8Array(readFileSync(tarballOf(manifest)));
    expect((await publint({ pack: { tarball: tarball.buffer }, level: "warning" })).messages).toEqual([]);
    if (!manifest.exports) return;
    const analysis = await checkPackage(createPackageFromTarballData(tarball));
    expect(analysis.types).toEqual({ kind: "included" });
    for (const resolutionKind of ["node16-esm", "bundler"]) {
      expect(filterProblems(analysis, { resolutionKind })).toEqual([]);
    }
  });

  it("gives TypeScript the library's types", async () => {
    const file = join(project, "typed.ts");
    writeFileSync(
      file,
      `import { loadModel } from "@tablert/model";
       const [document] = await (await loadModel("model")).extract(["text"]);
       export const start: string = document.entities[0].start;`,
    );
    const flags = ["--module", "nodenext", "--strict", "--noEmit", "--pretty", "false", file];
    const printed = await run(project, join(repositoryRoot, "node_modules/.bin/tsc"), flags).catch(String);
    expect(printed.match(/(?<=error TS\d+: ).*/g)).toEqual(["Type 'number' is not assignable to type 'string'."]);
  });

  it("trains the relation head on top of a BiLSTM", async () => {
    expect(await run(project, process.execPath, ["example.js"])).toContain(LEARNED);
  });

  it.skipIf(lacks("chromium"))("does the same in Chromium, where the entity head loads too", async () => {
    const entry = join(project, "page.js");
    writeFileSync(entry, 'import "./example.js"; import * as head from "@tablert/ner-head"; window.head = head;');
    const outDir = join(project, "built");
    const browser = { format: "esm", platform: "browser", target: "es2023", noExternal: [/./], splitting: false };
    await build({ ...browser, config: false, entry: { page: entry }, outDir, silent: true });
    const page = await openTab();
    const verdict = page.waitForEvent("console", { predicate: (line) => / are right$/.test(line.text()), timeout: 0 });
    await page.addScriptTag({ path: join(outDir, "page.js"), type: "module" });
    expect((await verdict).text()).toBe(LEARNED);
    expect(await page.evaluate("typeof head.entityLogits")).toBe("function");
  });
});

describe.skipIf(isQuick)("the last commit, installed by npm from a git URL", () => {
  const prefix = scratchFolder();

  beforeAll(async () => {
    const url = `git+${pathToFileURL(repositoryRoot)}`;
    await run(prefix, "npm", ["install", "--global", "--allow-git=root", "--prefix", prefix, url]);
  });

  itHasWorkingCommands((name) => join(prefix, "bin", name));

  it("has the sample", () => {
    expect(existsSync(join(prefix, "lib/node_modules/tablert/bundle/sample/sample.jsonl"))).toBe(true);
    expect(existsSync(join(prefix, "lib/node_modules/tablert/bundle/weights/base/starter.json"))).toBe(true);
  });
});
