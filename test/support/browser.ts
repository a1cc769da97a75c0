import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const onPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** Whether to skip a test that needs these programs on the PATH. Never in CI. */
export const lacks = (...programs) => !programs.every(onPath) && !process.env.CI;

export const PHONE = { viewport: { width: 360, height: 740 } };

let browser: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await browser)?.close());

/** A fresh tab for one test, which fails if a script throws or the content security policy blocks anything. */
export async function openTab(options = {}) {
  browser ??= chromium.launch({ executablePath: onPath("chromium") });
  const page = await (await browser).newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  return page;
}

/** How many pixels the page scrolls sideways. */
export const overhang = (page) => page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
