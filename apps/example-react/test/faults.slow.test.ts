import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { describeWith } from "../../../test/support/outside-program.ts";
import { servePage } from "../serve.js";
import { LANGUAGES } from "../src/words.ts";
import { startBackend } from "./backend.ts";
import { CHROMIUM, launchChromium } from "./chromium.ts";

const CARDS = {
  queued: { state: "queued", choice: "approved" },
  sending: { state: "sending", choice: "approved" },
  approved: { state: "approved" },
  outcomeUnknown: { state: "approved", outcome: "unknown" },
  rejected: { state: "rejected" },
  cancelled: { state: "cancelled" },
  unknown: { state: "unknown", choice: "approved" },
};

test.each(LANGUAGES)("each card state has its own words in $page.name", ({ format }) => {
  const sentences = Object.values(CARDS).map((card) => format.approval(card));
  expect(new Set(sentences.filter(Boolean)).size).toBe(sentences.length);
});

describeWith(CHROMIUM, "the React example, in Chromium against the real handler", () => {
  let outDir: string;
  let backend: Awaited<ReturnType<typeof startBackend>>;
  let example: Awaited<ReturnType<typeof servePage>>;
  let browser: Browser;
  let page: Page;
  let problems: string[];

  beforeAll(async () => {
    vi.stubEnv("NODE_ENV", "production");
    outDir = mkdtempSync(join(tmpdir(), "example-react-"));
    backend = await startBackend();
    example = await servePage(backend.origin, outDir);
    backend.allowedOrigins.push(new URL(example.url).origin);
    browser = await launchChromium();
  });

  afterAll(async () => {
    await browser?.close();
    await example?.close();
    backend?.close();
    rmSync(outDir, { recursive: true });
    vi.unstubAllEnvs();
  });

  beforeEach(async () => {
    Object.assign(backend, { actions: [], agentCalls: 0, faults: {} });
    problems = [];
    page = await (await browser.newContext()).newPage();
    page.context().on("weberror", (error) => problems.push(error.error().message));
    await page.goto(example.url);
  });

  afterEach(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });

  const button = (name, tab = page) => tab.getByRole("button", { name, exact: true }).first();
  const eventually = (read) => expect.poll(read, { timeout: 15_000 });
  const focused = () => page.evaluate(() => document.activeElement.localName);

  /** Holds requests up at `place`, until the function that it returns is called. */
  function hold(place) {
    let release: () => void;
    backend.faults[place] = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  async function ask(question, status = "awaiting_approval", tab = page) {
    const position = (await tab.locator("article").count()) + 1;
    await tab.getByRole("textbox").fill(question);
    await button("Send", tab).click();
    await tab.locator(`article:nth-of-type(${position})[data-status=${status}]`).waitFor();
  }

  async function expectInEachLanguage(element, wordsOf) {
    // Backwards, so that the page ends in English.
    for (const words of LANGUAGES.toReversed()) {
      await element.page().getByRole("combobox").selectOption(words.labels.language);
      await eventually(() => element.textContent()).toBe(wordsOf(words));
    }
  }

  /** The first card's live region says `card`. */
  function expectCard(card, tab = page) {
    const status = tab.getByRole("region").first().getByRole("status");
    return expectInEachLanguage(status, ({ format }) => format.approval(card));
  }

  async function duplicateTab() {
    await page.reload(); // It saves the thread, which a tab that this one opens gets a copy of.
    const opened = page.waitForEvent("popup");
    await page.evaluate(() => void open(location.href));
    return opened;
  }

  test("a slow decision shows as being sent, and the card keeps the focus", async () => {
    await ask("Expedite PO-A");
    await expectCard({ state: "open" });
    const release = hold("beforeBff");
    await button("Approve").press("Enter");
    expect(await focused()).toBe("section");
    await expectCard(CARDS.sending);
    release();
    await page.getByText("Done.", { exact: true }).waitFor();
    await expectCard(CARDS.approved);
    expect(backend.actions).toEqual(["PO-A"]);
  });

  test("the first of two cards waits for the second", async () => {
    await ask("Expedite PO-A and PO-B");
    await button("Approve").click();
    await expectCard(CARDS.queued);
    expect(await page.textContent(".choice dd")).toBe("Approve");
    expect(backend.actions).toEqual([]);
    await button("Reject").click();
    await eventually(() => backend.actions).toEqual(["PO-A"]);
  });

  test("a second tab's approval gives way to the first tab's rejection", async () => {
    await ask("Expedite PO-A");
    const second = await duplicateTab();
    await button("Reject").click();
    await page.getByText("Done.", { exact: true }).waitFor();
    await button("Approve", second).click();
    await expectCard(CARDS.rejected, second);
    expect([backend.actions, await button("Try again", second).count()]).toEqual([[], 0]);
  });

  test("an approval made offline is unknown, until a question cancels it", async () => {
    await ask("Expedite PO-A");
    await page.context().setOffline(true);
    await button("Approve").click();
    await expectCard(CARDS.unknown);
    await page.context().setOffline(false);
    await ask("Hello?", "finished");
    await expectCard(CARDS.cancelled);
    expect(backend.actions).toEqual([]);
  });

  test("with the agent down the card opens again, and Retry delivers the decision", async () => {
    await ask("Expedite PO-A");
    backend.stopAgent();
    await button("Approve").click();
    await button("Try again").waitFor().finally(backend.startAgent);
    expect(await button("Approve").count()).toBe(1);
    await button("Try again").press("Enter");
    expect(await focused()).toBe("article");
    await page.getByText("Done.", { exact: true }).waitFor();
    expect(backend.actions).toEqual(["PO-A"]);
  });

  test("a run that fails after acting has an unknown outcome, and no Retry", async () => {
    await ask("Expedite PO-A");
    backend.faults.failAfterActing = true;
    await button("Approve").click();
    await page.getByRole("alert").waitFor();
    await expectCard(CARDS.outcomeUnknown);
    expect([backend.actions, await button("Try again").count()]).toEqual([["PO-A"], 0]);
  });

  test("an approval runs once although the page is reloaded before the first byte", async () => {
    await ask("Expedite PO-A");
    const releases = [hold("beforeAgent"), hold("beforeResponse")];
    await button("Approve").click();
    await eventually(() => backend.agentCalls).toBe(2);
    await page.reload();
    for (const release of releases) release();
    await page.getByText("Done.", { exact: true }).waitFor();
    await expectCard(CARDS.approved);
    expect(backend.actions).toEqual(["PO-A"]);
  });

  test("a Stop that gets 503 says so, and can be pressed again", async () => {
    const notice = page.getByRole("status");
    hold("beforeAgent");
    const started = page.waitForResponse((response) => response.request().method() === "POST");
    await ask("Hello?", "streaming");
    await started;
    const release = hold("beforeBff");
    backend.faults.storeDown = true;
    await button("Stop").click();
    await expectInEachLanguage(notice, ({ labels }) => labels.stopping);
    release();
    await expectInEachLanguage(notice, ({ labels }) => labels.stopFailed);
    expect(await page.getAttribute("article", "data-status")).toBe("streaming");
    backend.faults.storeDown = false;
    await button("Stop").press("Enter");
    await page.locator("article[data-status=stopped]").waitFor();
    expect([await notice.textContent(), await focused()]).toEqual(["", "form"]);
  });

  test("an answer says when history was left out to fit the request", async () => {
    await ask("Long ago. ".repeat(360), "finished");
    await ask("And since then? ".repeat(20), "finished");
    await expectInEachLanguage(page.locator(".note"), ({ labels }) => labels.omitted);
  });
});
