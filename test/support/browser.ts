import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

/** Browser tests skip themselves without `chromium` on the PATH, except in CI. */
export const skipBrowser = !executablePath && !process.env.CI;

export const PHONE = { viewport: { width: 360, height: 740 } };

let browser: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await browser)?.close());

/** A fresh tab for one test, which fails if a script throws or the content security policy blocks anything. */
export async function openTab(options = {}) {
  browser ??= chromium.launch({ executablePath });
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
