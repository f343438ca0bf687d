import axe from "axe-core";
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from "vitest";
import { describeWith } from "../../../test/support/outside-program.ts";
import { CHROMIUM, openSite, type Site } from "./site.ts";

const ONE_OF_EACH_KIND = [
  "",
  "nine-rules/",
  "guides/agent/",
  "adr/",
  "questions/",
  "changelog/",
  "reference/payloads/widget/",
  "reference/registries/",
  "reference/rules/mi/identity-in-input/",
  "reference/vectors/",
  "reference/cli/",
  "reference/api/client/",
  "source/packages/contract/src/latency-ts/",
  "404.html",
];

describeWith(CHROMIUM, "the site", () => {
  let site: Site;
  let page: Page;
  let problems: string[];

  beforeAll(async () => {
    site = await openSite();
  });
  afterAll(() => site?.close());

  beforeEach(async () => {
    problems = [];
    page = await site.browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("response", (response) => response.status() >= 400 && problems.push(response.url()));
    await page.route(
      (url) => !url.href.startsWith(site.url),
      (route) => {
        problems.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
  });
  afterEach(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });

  it.each(ONE_OF_EACH_KIND)(
    "/%s is accessible, fits a phone and has no simulator",
    async (path) => {
      const scripts = [];
      page.on("response", (response) => {
        if (response.request().resourceType() === "script") scripts.push(response.text());
      });
      await page.goto(site.url + path);
      // Every library that the simulator runs knows this event.
      expect((await Promise.all(scripts)).filter((code) => code.includes("RUN_STARTED"))).toEqual(
        [],
      );
      expect(await page.locator("astro-island").count()).toBe(0);

      // The vector browser's hundreds of rows are all alike.
      if (path === "reference/vectors/") await page.getByLabel("Filter by").fill("contract/7");
      for (const [colorScheme, width] of [
        ["light", 1440],
        ["dark", 390],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 900 });
        await page.waitForSelector(`html[data-theme=${colorScheme}]`);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          window.axe.run({ resultTypes: ["violations"] }),
        );
        expect(violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html}`)).toEqual(
          [],
        );
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    },
  );

  it("shows a chart frame and words in the proposed lane alone", async () => {
    await page.goto(site.url);
    const [today, proposed] = await page.locator("figure").allInnerTexts();
    expect(today).toContain("22\u00a0s to the first words");
    expect(Number(/([\d.]+)\u00a0s to the first words/.exec(proposed)[1])).toBeLessThanOrEqual(3);
    expect(await page.locator("figure .frame, figure .text").allInnerTexts()).toEqual([
      expect.stringMatching(/\w/),
      expect.stringMatching(/\w/),
    ]);
  });

  it("finds a page by search", async () => {
    await page.goto(site.url);
    await page.getByRole("button", { name: "Search" }).click();
    await page.locator("dialog input").fill("refusal-as-error");
    await page.locator("dialog").getByRole("link", { name: "mi/refusal-as-error" }).first().click();
    await page.waitForURL(`${site.url}reference/rules/mi/refusal-as-error/`);
    expect(await page.locator("h1").innerText()).toBe("mi/refusal-as-error");
  });

  it("opens a linked vector, and filters the vectors", async () => {
    await page.goto(`${site.url}reference/vectors/#payload/intent/minimal`);
    expect(await page.locator("main details[open] pre").innerText()).toContain('"data_question"');
    await page.getByLabel("Filter by").fill("Payload/intent/minimal");
    expect(await page.locator("details[data-words]:visible").count()).toBe(1);
    expect(await page.locator("output").innerText()).toMatch(/^1 of \d+ vectors$/);
  });
});
