import { readFileSync } from "node:fs";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { openSite, type Site } from "../site.ts";

/** Waits for a value to come right. The limit is for a broken page, not a measure of speed. */
export const eventually = <Value>(read: () => Value) =>
  expect.poll(read, { timeout: 20_000, interval: 20 });

export const textOf = async (locator: Locator) =>
  (await locator.allTextContents()).join("\n").replaceAll("\u00a0", " ");

export const shows = (locator: Locator, text: string) =>
  eventually(() => textOf(locator)).toContain(text);

/** Gives a way to open the simulator. A page's errors and outside requests fail its test. */
export function simulatorPages() {
  let site: Site;
  beforeAll(async () => {
    site = await openSite();
  });
  afterAll(() => site?.close());

  return async (hash = "", options: BrowserContextOptions = {}, path = "simulator/") => {
    const viewport = { width: 1440, height: 1200 };
    const page = await site.browser.newPage({ viewport, reducedMotion: "reduce", ...options });
    const troubles: string[] = [];
    const requests: string[] = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("request", (request) => requests.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect([...troubles, ...requests.filter((url) => !url.includes(site.url))]).toEqual([]);
    });
    await page.goto(`${site.url}${path}#${hash}`);
    if (path) await page.locator(".sim-turn").first().waitFor();
    return { page, requests, ...partsOf(page) };
  };
}

function partsOf(page: Page) {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  return {
    button,
    lane(name: string) {
      const card = page.getByRole("region", { name, exact: true });
      const pane = (id: string) => card.locator(`[data-pane="${id}"]`);
      return {
        card,
        screen: card.locator(".sim-screen"),
        sent: pane("sent"),
        frames: pane("frames"),
      };
    },
    scrub: (ms: number) => page.getByRole("slider", { name: "Time" }).fill(String(ms)),
    now: async () => Number.parseFloat(await textOf(page.getByRole("timer"))),
    /** The table's column for one lane, counted from 0. */
    latencies: async (lane: number) =>
      (await textOf(page.locator(`.sim-latency td:nth-of-type(${lane + 2})`))).split("\n"),
    async download(name: string) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      const path = await file.path();
      return { path, name: file.suggestedFilename(), text: readFileSync(path, "utf8") };
    },
    /** Replaces an editor's text, as a paste does. */
    async paste(name: string, text: string) {
      const editor = page.getByRole("textbox", { name, exact: true });
      await editor.press("ControlOrMeta+a");
      await editor.evaluate((element, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
    },
  };
}
