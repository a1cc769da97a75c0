import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadModel } from "@tablert/model";
import { fileWith } from "@test/annotations.ts";
import { startTablert, tablert } from "@test/cli.ts";
import { wordDocument } from "@test/documents.ts";
import { markedDocument } from "@test/marked-text.ts";
import { tinyEncoder, tinyModel, tinyTraining } from "@test/models.ts";
import { casePath, scratchFolder } from "@test/paths.ts";
import { describe, expect, it } from "vitest";

const settingsOf = (folder) => JSON.parse(readFileSync(join(folder, "tablert.json"), "utf8"));
const lossesOf = (folder) => settingsOf(folder).training.history.map(({ loss }) => loss);

async function trainTiny(changes, ...flags) {
  const folder = scratchFolder();
  const out = join(folder, "model");
  return { folder, out, ...(await tablert([...(await tinyTraining(folder, changes)), "--out", out, ...flags])) };
}

async function extract(folder, inputs) {
  const model = await loadModel(folder, { threads: 1 });
  return model.extract(inputs).finally(model.close);
}

/** Trains on a file until the model knows it, and gives the scores on that file. */
async function memorize(file, changes) {
  const folder = scratchFolder();
  const [, , , , , ...rest] = await tinyTraining(folder, { epochs: 150, headDropout: 0, hiddenDropout: 0, ...changes });
  const trained = await tablert(["train", "--train", file, "--final", ...rest, "--out", join(folder, "model")]);
  expect(trained.status, trained.stderr).toBe(0);
  const { stdout } = await tablert(["evaluate", "--model", join(folder, "model"), "--data", file, "--json"]);
  return { ...JSON.parse(stdout), settings: settingsOf(join(folder, "model")), stderr: trained.stderr };
}

it("uses all 16 sentences at batch size 1, with finite losses", async () => {
  const { out, stderr } = await trainTiny({ batchSize: 1, epochs: 2 });
  expect(stderr).toContain("2 epochs, 32 steps");
  expect(lossesOf(out).filter(Number.isFinite)).toHaveLength(2);
  expect(readFileSync(join(out, "metrics.jsonl"), "utf8").trim().split("\n")).toHaveLength(2);
});

it("gives one model for one seed, and another for another", async () => {
  const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => trainTiny({ epochs: 3, seed })));
  expect(lossesOf(again.out)).toEqual(lossesOf(first.out));
  expect(settingsOf(again.out).fingerprint).toBe(settingsOf(first.out).fingerprint);
  expect(lossesOf(other.out)).not.toEqual(lossesOf(first.out));
});

it.each(["fast", "paper"])("ends a killed and resumed %s run exactly as an unbroken one", async (recipe) => {
  const unbroken = await trainTiny({ recipe, epochs: 12 });
  const folder = scratchFolder();
  const out = join(folder, "model");
  const args = [...(await tinyTraining(folder, { recipe, epochs: 12 })), "--out", out];
  const child = startTablert(args);
  child.stderr.on("data", (chunk) => String(chunk).includes("epoch  2/") && child.kill("SIGKILL"));
  expect((await once(child, "close"))[1]).toBe("SIGKILL");
  expect(existsSync(out)).toBe(false);

  expect((await tablert(args)).stderr).toMatch(/holds a stopped run; add --resume/);
  expect((await tablert([...args, "--resume", "--seed", "9"])).stderr).toMatch(/other data or settings/);
  expect((await tablert([...args, "--resume"])).stderr).toMatch(/Resuming after step [1-9]/);
  expect(lossesOf(out)).toEqual(lossesOf(unbroken.out));
  expect(settingsOf(out).fingerprint).toBe(settingsOf(unbroken.out).fingerprint);
  expect(existsSync(`${out}.training`)).toBe(false);
});

it("stops when the loss does, naming the step and the rate, and saves no model", async () => {
  const { out, stderr, status } = await trainTiny({ learningRate: 1e30, headLearningRate: 1e30 });
  expect(stderr).toMatch(/error: the loss stopped being finite at step \d+, with learning rate 1e\+30/);
  expect([status, existsSync(out)]).toEqual([1, false]);
});

it("says that data has no entities", async () => {
  const folder = scratchFolder();
  const flags = ["--encoder", await tinyEncoder(), "--out", join(folder, "model")];
  const { stderr, status } = await tablert(["train", "--train", casePath("runs/no-entities.json"), ...flags]);
  expect(stderr).toMatch(/error: .*has no entities/);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
});

it("writes a report on the held-out data, and refuses before training a report that it could not write", async () => {
  const folder = scratchFolder();
  const args = [...(await tinyTraining(folder, { epochs: 2 })), "--out", join(folder, "model")];
  const [notes, report] = [fileWith("notes.html", "mine"), join(folder, "model/report.html")];
  expect((await tablert([...args, "--report", notes])).stderr).toMatch(/^error: .*not a TablERT report/);
  expect((await tablert([...args, "--report", report, "--final"])).stderr).toMatch(/^error: .*add --test/);
  await tablert([...args, "--test", casePath("annotations/spert-nested.json"), "--report", report]);
  expect(readFileSync(report, "utf8")).toMatch(/on its held-out data.*University/s);
});

it("names a misspelt setting", async () => {
  expect((await trainTiny({ learningrate: 1 })).stderr).toMatch(/error: .*config-.*learningrate/);
});

it("replaces a model only when asked, keeping the user's files, and never anything else", async () => {
  const { folder, out } = await trainTiny({ epochs: 1 });
  const { fingerprint } = settingsOf(out);
  writeFileSync(join(out, "notes.txt"), "mine");
  const args = await tinyTraining(folder, { epochs: 2 });
  expect((await tablert([...args, "--out", out])).stderr).toMatch(/already holds a model/);
  expect((await tablert([...args, "--out", folder, "--overwrite"])).stderr).toMatch(/holds other files/);
  expect(settingsOf(out).fingerprint).toBe(fingerprint);
  expect((await tablert([...args, "--out", out, "--overwrite"])).status).toBe(0);
  expect(settingsOf(out).fingerprint).not.toBe(fingerprint);
  expect(readFileSync(join(out, "notes.txt"), "utf8")).toBe("mine");
});

it("leaves alone a folder of the user's that has the name of its working folder", async () => {
  const folder = scratchFolder();
  cpSync(casePath("runs"), join(folder, "news.training"), { recursive: true });
  const { stderr } = await tablert([...(await tinyTraining(folder)), "--out", join(folder, "news"), "--overwrite"]);
  expect(stderr).toMatch(/needs .*news\.training to itself/);
  expect(readdirSync(join(folder, "news.training"))).toEqual(readdirSync(casePath("runs")));
});

describe("a saved model", () => {
  it("is the last epoch's if dev is small", async () => {
    const { history, keptEpoch } = settingsOf(await tinyModel()).training;
    expect([keptEpoch, history.filter(({ dev }) => dev).length]).toEqual([30, 1]);
    expect(readFileSync(join(await tinyModel(), "README.md"), "utf8")).toMatch(/^- Dev F1: .*\d$/m);
  });

  it("scores what its best epoch scored", async () => {
    const [folder, copies] = [scratchFolder(), Array(16).fill(casePath("runs/train-tiny.json"))];
    const model = join(folder, "model");
    await tablert([...(await tinyTraining(folder)), "--out", model, "--dev", ...copies]);
    const { history, keptEpoch } = settingsOf(model).training;
    const merits = history.flatMap(({ dev }) => (dev ? dev.entityF1 + dev.relationF1 : []));
    const kept = history[keptEpoch - 1].dev;
    expect(merits.length).toBeGreaterThanOrEqual(8);
    expect(kept.entityF1 + kept.relationF1).toBe(Math.max(...merits));
    expect(readFileSync(join(model, "README.md"), "utf8")).toContain("on the data that chose the epoch");
    const { stdout } = await tablert([
      "evaluate",
      "--model",
      model,
      "--data",
      casePath("runs/train-tiny.json"),
      "--json",
    ]);
    const { entities, relations } = JSON.parse(stdout);
    expect({ entityF1: entities.f1, relationF1: relations.strict.f1 }).toEqual(kept);
    expect(relations.strict.f1).toBeGreaterThan(0.9);
  });

  it("predicts the same from a copy of its folder, in a new process", async () => {
    const copy = join(scratchFolder(), "copy");
    cpSync(await tinyModel(), copy, { recursive: true });
    const texts = readFileSync(casePath("texts.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
    const documents = await extract(copy, texts);
    expect(documents).toEqual(await extract(await tinyModel(), texts));
    expect(documents.find(({ id }) => id === "plain").relations).toMatchObject([
      { type: "Work_For", head: 0, tail: 1 },
    ]);
  });

  it("is refused, with a reason, if a later release wrote it", async () => {
    const copy = join(scratchFolder(), "copy");
    cpSync(await tinyModel(), copy, { recursive: true });
    writeFileSync(join(copy, "tablert.json"), JSON.stringify({ ...settingsOf(copy), formatVersion: 99 }));
    await expect(loadModel(copy)).rejects.toThrow(/not 99; upgrade/);
  });

  it("counts types unseen in training as missed, with a warning", async () => {
    const data = casePath("runs/test-unknown-label.json");
    const { stdout, stderr } = await tablert(["evaluate", "--model", await tinyModel(), "--data", data, "--json"]);
    expect(stderr).toMatch(/unseen in training.*Ship, Owns/);
    const { entities, relations } = JSON.parse(stdout);
    expect([entities.byType.Ship, relations.strict]).toMatchObject(Array(2).fill({ gold: 1, correct: 0 }));
  });
});

describe("messy labels", () => {
  it("learns several relations on one pair, but only one under the paper's recipe", async () => {
    const file = casePath("annotations/spert-two-relations.json");
    expect((await memorize(file)).relations.strict).toMatchObject({ correct: 4, predicted: 4 });
    const { settings, stderr } = await memorize(file, { recipe: "paper", epochs: 1 });
    expect(settings.relationLabels.map((label) => label.length)).toEqual([0, ...Array(2 * 4).fill(1)]);
    expect(stderr).toMatch(/further relations on a pair that has one \(2\)/);
  });

  it("learns a relation that crosses sentences", async () => {
    expect((await memorize(casePath("annotations/brat-cross-sentence"))).relations.strict.f1).toBe(1);
  });

  it("learns the longer of nested entities, and scores against both", async () => {
    const { entities, relations } = await memorize(casePath("annotations/spert-nested.json"));
    expect([entities, relations.strict]).toMatchObject([
      { correct: 2, gold: 3 },
      { correct: 1, gold: 2 },
    ]);
  });

  it("takes the absence of a relation as no evidence where the text was not labelled for its type", async () => {
    const words = ["Ilsa", "Vorden", "works", "for", "Quillon", "Mills"];
    const labelled = wordDocument(words, [
      ["Peop", 0, 2],
      ["Org", 4, 6],
    ]);
    labelled.relations = [{ type: "Work_For", head: 0, tail: 1 }];
    const found = async (mask) => {
      const file = fileWith("train.jsonl", [labelled, ...Array(3).fill({ ...labelled, relations: [], ...mask })]);
      return (await memorize(file, { epochs: 40 })).relations.strict.correct;
    };
    expect([await found({}), await found({ labelledRelationTypes: [] })]).toEqual([0, 1]);
  });

  it("learns from words that have no sub-words", async () => {
    expect((await memorize(casePath("annotations/spert-invisible-words.json"))).relations.strict.f1).toBe(1);
  });

  it("makes a model of entities only from data without relations", async () => {
    const { entities, settings } = await memorize(casePath("annotations/iob1.conll"));
    expect([entities.f1, settings.relationTypes]).toEqual([1, []]);
  });
});

it("says when no sentence is a negative, and what it made up for that", async () => {
  const [, , , , , ...rest] = await tinyTraining(scratchFolder(), { epochs: 1, syntheticNegatives: 3 });
  const file = fileWith("a.jsonl", [markedDocument("{P|Ilsa} works for {O|Quillon}.", [["job", 0, 1]])]);
  const { stderr } = await tablert(["train", "--train", file, ...rest, "--out", join(scratchFolder(), "model")]);
  expect(stderr).toMatch(/No training sentence names two entities without a relation.*\nMade 3 more sentences/);
});
