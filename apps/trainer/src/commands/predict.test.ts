import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileWith, folderWith, labelsOf } from "@test/annotations.ts";
import { startTablert, tablert } from "@test/cli.ts";
import { tinyModel } from "@test/models.ts";
import { casePath, scratchFolder } from "@test/paths.ts";
import { describe, expect, it, vi } from "vitest";

const PREDICT = ["predict", "--model", await tinyModel(), "--threads", "1"];
const TEXT = "Ilsa Vorden works for Quillon Mills.";
const RELATION = "Work_For(Ilsa Vorden → Quillon Mills)";

const predict = (args, input) => tablert([...PREDICT, ...args], { input });
const parsed = (lines) => lines.split("\n").filter(Boolean).map(JSON.parse);
const linesOf = (count, from = 0) =>
  Array.from({ length: count }, (_, i) => `${JSON.stringify({ id: from + i, text: TEXT })}\n`).join("");

it("reads plain text from standard input", async () => {
  const { stdout, stderr, status } = await predict([], TEXT);
  expect([stderr, status]).toEqual(["", 0]);
  expect(labelsOf(parsed(stdout))).toContain(RELATION);
});

it("answers every awkward text in order, with offsets in the unit asked for", async () => {
  const file = casePath("texts.jsonl");
  const documents = parsed((await predict([file, "--offsets", "codepoints"])).stdout);
  expect(documents).toMatchObject(parsed(readFileSync(file, "utf8")));
  expect(documents.find(({ id }) => id === "emoji-before").entities).not.toEqual([]);
  for (const { text, entities } of documents) {
    for (const entity of entities) expect([...text].slice(entity.start, entity.end).join("")).toBe(entity.text);
  }
});

it("reports a bad line by its number, answers the rest, and fails", async () => {
  const { stdout, stderr, status } = await predict([fileWith("a.jsonl", `${linesOf(1)}{"text": 7}\n${linesOf(1, 2)}`)]);
  expect(parsed(stdout).map(({ id }) => id)).toEqual([0, 2]);
  expect(stderr).toMatch(/^error: .*a\.jsonl:2: text: .*\nerror: 1 of the inputs .*\n$/);
  expect(status).toBe(1);
});

it("keeps the entities of an annotation file when told to, and writes tasks for correction", async () => {
  const file = fileWith("a.jsonl", [
    {
      text: TEXT,
      label: [
        [0, 11, "Peop"],
        [22, 35, "Org"],
      ],
    },
  ]);
  const [task] = JSON.parse((await predict([file, "--given-entities", "--to", "label-studio"])).stdout);
  expect(task.annotations).toBeUndefined();
  expect(task.predictions[0].result).toMatchObject([
    { value: { text: "Ilsa Vorden" } },
    { value: { text: "Quillon Mills" } },
    { labels: ["Work_For"] },
  ]);
});

it("answers a pipe's first line at once, and ends quietly when its output is closed", async () => {
  const child = startTablert(PREDICT);
  const complaints = [];
  child.stderr.on("data", (text) => complaints.push(String(text)));
  child.stdin.write(linesOf(1));
  await once(child.stdout, "data");
  child.stdout.destroy();
  child.stdin.write(linesOf(5));
  expect([...(await once(child, "close")), complaints]).toEqual([0, null, []]);
});

describe("--out", () => {
  it("never writes into its input, and replaces another file only when asked", async () => {
    const folder = folderWith({ "in/a.txt": TEXT, "notes.txt": "Mine." });
    const [input, link, notes] = ["in/a.txt", "link", "notes.txt"].map((name) => join(folder, name));
    symlinkSync(input, link);
    expect((await predict([input, "--out", link, "--overwrite"])).stderr).toMatch(/would write into the input/);
    expect((await predict([join(folder, "in"), "--out", join(folder, "in/out.jsonl")])).stderr).toMatch(
      /into the input/,
    );
    expect((await predict([input, "--out", notes])).stderr).toMatch(/already exists: add --overwrite/);
    expect([input, notes].map((file) => readFileSync(file, "utf8"))).toEqual([TEXT, "Mine."]);
    await predict([input, "--out", notes, "--overwrite"]);
    expect(parsed(readFileSync(notes, "utf8"))).toMatchObject([{ id: "a.txt" }]);
  });

  it("resumes a killed run with nothing lost or doubled, and only as the same run", async () => {
    const out = join(scratchFolder(), "out.jsonl");
    const child = startTablert([...PREDICT, "--out", out]);
    child.stdin.write(linesOf(20));
    await vi.waitUntil(() => existsSync(out) && readFileSync(out, "utf8").split("\n").length > 20, { timeout: 60_000 });
    expect((await predict(["--out", out], linesOf(40))).stderr).toMatch(/is still writing/);
    child.kill("SIGKILL");
    await once(child, "exit");
    writeFileSync(out, '{"id":20,"te', { flag: "a" });

    expect((await predict(["--out", out, "--threshold", "0.5"], linesOf(40))).stderr).toMatch(/another --threshold/);
    expect((await predict(["--out", out], linesOf(40, 1))).stderr).toMatch(/another input/);
    const resumed = await predict(["--out", out], linesOf(40));
    expect(resumed).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Resuming after \d+ .*\nWrote 40 /) });
    expect(readFileSync(out, "utf8")).toBe((await predict([], linesOf(40))).stdout);
    expect(existsSync(`${out}.resume`)).toBe(false);
  });
});
