import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tablert } from "@test/cli.ts";
import { tinyEncoder } from "@test/models.ts";
import { repositoryRoot, scratchFolder } from "@test/paths.ts";
import { describe, expect, it } from "vitest";
import { loadModel } from "../packages/model/src/index.ts";

const SMALL = "sentence-transformers/all-MiniLM-L6-v2";
const WEIGHTS = join(repositoryRoot, "packages/starter/weights");
const SAMPLE = readFileSync(join(repositoryRoot, "apps/trainer/sample/sample.jsonl"), "utf8").trim().split("\n");
const SENTENCE = "Ilsa Vorden works for Quillon Mills, a textile firm based in Tarnwick.";

const factsOf = ({ entities, relations }) =>
  relations.map(({ type, head, tail }) => `${entities[head].text} ${type} ${entities[tail].text}`);

it("ships under 25 MB", () => {
  const sizes = readdirSync(WEIGHTS, { recursive: true }).map((file) => statSync(join(WEIGHTS, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(25e6);
});

describe("the ready model", () => {
  const FACTS = ["Ilsa Vorden works_for Quillon Mills", "Quillon Mills based_in Tarnwick"];

  it("is made at first use, by two commands at once, and once only", async () => {
    const cache = scratchFolder();
    const run = () => tablert(["predict"], { input: SENTENCE, env: { ...process.env, HF_ASSETS_CACHE: cache } });
    for (const { stdout } of await Promise.all([run(), run()])) expect(factsOf(JSON.parse(stdout))).toEqual(FACTS);
    expect(readdirSync(join(cache, "tablert"))).toHaveLength(1);
  });

  it("says why when it can't be made", async () => {
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    const { status, stderr } = await tablert(["predict"], {
      input: SENTENCE,
      env: { ...process.env, HF_ASSETS_CACHE: file },
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`the ready model could not be made in ${file}`)]);
  });

  it("is what loadModel() gives, with the sample's types, and takes no denial for a fact", async () => {
    const model = await loadModel();
    const texts = [SENTENCE, "Pella Rusk does not work for Quillon Mills."];
    expect((await model.extract(texts).finally(model.close)).map(factsOf)).toEqual([FACTS, []]);
    expect([...model.info.entityTypes, ...model.info.relationTypes]).toEqual(
      expect.arrayContaining("Person Organization Location works_for founded lives_in based_in located_in".split(" ")),
    );
  });

  it("is what evaluate scores, and what suggest pre-labels with unless told otherwise", async () => {
    const file = join(scratchFolder(), "gold.jsonl");
    writeFileSync(file, SAMPLE.slice(0, 20).join("\n"));
    const { stdout } = await tablert(["evaluate", "--data", file, "--json"]);
    expect(JSON.parse(stdout).relations.strict.f1).toBeGreaterThan(0.7);
    const suggested = async (...flags) =>
      factsOf(JSON.parse((await tablert(["suggest", "--count", "1", ...flags], { input: SENTENCE })).stdout));
    expect([await suggested(), await suggested("--no-model"), await suggested("--entity-types", "Drug")]).toEqual([
      FACTS,
      [],
      [],
    ]);
  });
});

describe("training", () => {
  /** The sample under other names, and with `works_for` the other way round. */
  function renamed(line) {
    const { text, entities, relations } = JSON.parse(line);
    const turn = ({ type, head, tail }) =>
      type === "works_for" ? { type: "employs", head: tail, tail: head } : { type, head, tail };
    return JSON.stringify({
      text,
      entities: entities.map((one) => ({ ...one, type: one.type[0] })),
      relations: relations.map(turn),
    });
  }

  async function trained(...flags) {
    const [train, test, out] = ["train.jsonl", "test.jsonl", "model"].map((name) => join(scratchFolder(), name));
    writeFileSync(train, SAMPLE.slice(0, 30).map(renamed).join("\n"));
    writeFileSync(test, SAMPLE.slice(30, 130).map(renamed).join("\n"));
    const { stderr, status } = await tablert([
      "train",
      "--train",
      train,
      "--final",
      "--epochs",
      "1",
      "--out",
      out,
      ...flags,
    ]);
    if (!existsSync(out)) return { stderr, status };
    const { stdout } = await tablert(["evaluate", "--model", out, "--data", test, "--json"]);
    const { training } = JSON.parse(readFileSync(join(out, "tablert.json"), "utf8"));
    return { stderr, starter: training.starter, scores: JSON.parse(stdout) };
  }

  it("finds the starter's types for the user's, so that one short epoch is enough", async () => {
    const [warm, plain] = [await trained("--encoder", SMALL), await trained("--encoder", SMALL, "--starter", "none")];
    expect(warm.stderr).toMatch(/P as Person.*employs as works_for, reversed/);
    expect([warm.starter, plain.starter]).toEqual(["small-cased", "none"]);
    expect(warm.scores.relations.strict.byType.employs.f1).toBeGreaterThan(0.5);
    expect(warm.scores.relations.strict.f1).toBeGreaterThan(plain.scores.relations.strict.f1 + 0.4);
  });

  it("takes no starter for the paper's recipe, or for an encoder that has none", async () => {
    expect((await trained("--encoder", SMALL, "--recipe", "paper")).starter).toBe("none");
    expect((await trained("--encoder", await tinyEncoder())).starter).toBe("none");
  });

  it("refuses another encoder's starter", async () => {
    const { stderr, status } = await trained("--encoder", SMALL, "--starter", join(WEIGHTS, "base"));
    expect([status, stderr]).toEqual([1, expect.stringContaining("is for FacebookAI/roberta-base, not for")]);
  });
});
