import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { loadModel } from "@tablert/model";
import { lacks, openTab, overhang, PHONE } from "@test/browser.ts";
import { tinyModel } from "@test/models.ts";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createServer } from "./server.ts";

const SENTENCE = "Ilsa Vorden works for Quillon Mills.";
const PATIENTLY = { timeout: 30_000 };

describe.skipIf(lacks("chromium", "curl"))("the page", () => {
  let model: Awaited<ReturnType<typeof loadModel>>;
  beforeAll(async () => {
    model = await loadModel(await tinyModel(), { threads: 1 });
    return () => model.close();
  });

  async function openPage(serverOptions = {}, tabOptions = {}) {
    const app = await createServer(model, serverOptions);
    onTestFinished(() => app.close());
    const origin = await app.listen({ host: "127.0.0.1", port: 0 });
    const page = await openTab({ permissions: ["clipboard-read", "clipboard-write"], ...tabOptions });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const response = await page.goto(origin);
    return { page, origin, requests, headers: response.headers() };
  }

  const shownJson = async (page) => JSON.parse((await page.locator("#json").textContent()) || "{}");

  async function extract(page, text) {
    await page.getByLabel("Text", { exact: true }).fill(text);
    await expect.poll(async () => (await shownJson(page)).text, PATIENTLY).toBe(text);
  }

  async function copied(page, name) {
    await page.getByRole("button", { name: `Copy ${name}` }).press("Enter");
    await page.getByText(new RegExp(`^${name}.* copied`)).waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  async function runInShell(line, variables = {}) {
    const { stdout } = await promisify(execFile)("sh", ["-c", line], { env: { PATH: process.env.PATH, ...variables } });
    return JSON.parse(stdout).documents;
  }

  it("draws entities, arcs and each sentence's table by keyboard, asking no other host", async () => {
    const { page, origin, requests, headers } = await openPage();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "Tab", "ControlOrMeta+A");
    await page.keyboard.insertText(`${SENTENCE} It rained.`);
    await expect.poll(async () => (await shownJson(page)).text, PATIENTLY).toContain(SENTENCE);
    const marks = await page.locator("mark > *").allTextContents();
    expect(marks.slice(0, 4)).toEqual(["Ilsa Vorden", "Peop", "Quillon Mills", "Org"]);
    expect(await page.locator(".tv-label").first().textContent()).toBe("Work_For from Ilsa Vorden");

    await press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
    const tags = () => page.locator(".tv-tag").allTextContents();
    await expect.poll(tags, PATIENTLY).toEqual(["B-Peop", "L-Peop", "O", "O", "B-Org", "L-Org", "O"]);
    expect(await page.locator(".tv-filled").allTextContents()).toEqual(Array(4).fill("Work_For →"));
    await press("Tab", "ArrowDown");
    await expect
      .poll(() => page.locator("#table tbody th").allTextContents(), PATIENTLY)
      .toEqual(["It", "rained", "."]);

    expect(requests.filter((url) => !url.startsWith(origin))).toEqual([]);
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'/);
  });

  it("shows the model's answer at the threshold, until it is reset", async () => {
    const { page } = await openPage();
    await extract(page, SENTENCE);
    const [[likeliest], [strictest]] = [
      await model.extract([SENTENCE]),
      await model.extract([SENTENCE], { threshold: 1 }),
    ];
    expect(strictest).not.toEqual(likeliest);
    await page.getByRole("slider").press("End");
    await expect.poll(() => shownJson(page), PATIENTLY).toEqual(strictest);
    expect(await page.locator("#curl").textContent()).toContain('"threshold":1');
    await page.getByRole("button", { name: "Reset" }).click();
    await expect.poll(() => shownJson(page), PATIENTLY).toEqual(likeliest);
  });

  it("keeps markup and shell syntax as text, and copies a curl line that gives the copied JSON", async () => {
    const { page } = await openPage();
    const text = `${SENTENCE} <u>It's</u> "$(echo a)" \`echo b\` \\n !! &amp;\n😀`;
    await extract(page, text);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.getByLabel("Sentence").selectOption({ index: 1 });
    expect(await page.locator("u").count()).toBe(0);
    const document = JSON.parse(await copied(page, "JSON"));
    expect(document.text).toBe(text);
    expect(await runInShell(await copied(page, "curl"))).toEqual([document]);
  });

  it("asks for the API key, and keeps it out of the curl line", async () => {
    const { page } = await openPage({ apiKey: "open-sesame" });
    await page.getByText("This server needs an API key.").waitFor();
    for (const [key, outcome] of [
      ["wrong", "The server refused that key."],
      ["open-sesame", "Result"],
    ]) {
      await page.getByLabel("API key").fill(key);
      await page.keyboard.press("Enter");
      await page.getByText(outcome).waitFor();
    }
    const line = await copied(page, "curl");
    expect(line).not.toContain("sesame");
    expect(await runInShell(line, { TABLERT_API_KEY: "open-sesame" })).toEqual([await shownJson(page)]);
  });

  it("shows why a text is refused in place of the last result, and recovers", async () => {
    const { page } = await openPage({ limits: { maxBodyBytes: 1000 } });
    await extract(page, SENTENCE);
    for (const [length, cause] of [
      [2000, /413: .*bytes/],
      [20_001, /up to 20,000 characters/],
    ]) {
      await page.getByLabel("Text", { exact: true }).fill("a".repeat(length));
      await page.getByRole("alert").filter({ hasText: cause }).waitFor();
      expect(await page.locator("#result").isHidden()).toBe(true);
    }
    await extract(page, "");
    expect(await page.locator("#status").innerText()).toBe("0 entities, 0 relations");
    expect(await page.locator("#problem").isHidden()).toBe(true);
  });

  it("fits a phone with every panel open", async () => {
    const { page } = await openPage({}, PHONE);
    await extract(page, `${SENTENCE} ${"x".repeat(300)} ${SENTENCE}`);
    for (const summary of await page.locator("summary").all()) await summary.click();
    await page.locator(".tv-cells").waitFor();
    expect(await overhang(page)).toBe(0);
  });
});
