import { playScenario } from "@mi-wire/scenarios";
import { expect, test } from "vitest";
import { describeWith } from "../../../../test/support/outside-program.ts";
import { faulty, project } from "../../../cli/test/cli.ts";
import { CHROMIUM } from "../site.ts";
import { eventually, shows, simulatorPages, textOf } from "./page.ts";

const sse = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const jsonLines = (frames) => frames.map((frame) => `${JSON.stringify(frame)}\n`).join("");

describeWith(CHROMIUM, "the simulator's frame editor", () => {
  const open = simulatorPages();

  test("loads only when it is opened, and prose pages load none of the simulator", async () => {
    const scripts = ({ requests }) => requests.filter((url) => url.endsWith(".js")).join();
    expect(scripts(await open("", {}, ""))).not.toMatch(/simulator|preact|editor/);
    const simulator = await open();
    expect(scripts(simulator)).toMatch(/simulator/);
    expect(scripts(simulator)).not.toMatch(/editor|worker/);
    await simulator.page.getByRole("tab", { name: "Frame editor" }).click();
    await eventually(() => scripts(simulator)).toMatch(/editor/);
  });

  test("lints as the user types, and exports a vector that the command passes", async () => {
    const { page, lane, button, paste, download } = await open("view=editor");
    const findings = page.locator('[data-pane="findings"]');
    const marked = (pane) => textOf(page.locator(`[data-pane="${pane}"] .cm-lintRange-error`));
    await shows(findings, "finds nothing wrong");
    await paste("Capture", faulty);
    await shows(findings, "mi/number-before-data");
    expect(await textOf(findings)).not.toContain("run-id-mismatch");
    await shows(lane("Result").screen, "Freight spend rose 18%");
    await button("Line 15").click();
    await eventually(() => marked("capture")).toContain("18%");
    await page.keyboard.type("oops\n");
    await shows(findings, "sse/stray-line");
    await paste(
      "Request",
      '{"threadId":"t","runId":"r","messages":[],"state":{"tenantId":"acme"}}',
    );
    await shows(findings, "mi/identity-in-input");
    await eventually(() => marked("request")).toContain("tenantId");

    await page.getByLabel("What the vector tests").fill("An early figure");
    const { path, name, text } = await download("Export as vector");
    expect(name).toBe("an-early-figure.vector.json");
    expect(JSON.parse(text).vectors[0].proves).toEqual(
      expect.arrayContaining(["mi/number-before-data", "sse/stray-line", "mi/identity-in-input"]),
    );
    const { status, stdout } = project().run("conformance", "--vectors", path);
    expect([status, stdout]).toEqual([0, expect.stringContaining("1 passed")]);

    await page.getByRole("tab", { name: "Who emits" }).click();
    await page.getByRole("tab", { name: "Frame editor" }).click();
    await shows(findings, "mi/identity-in-input");
    await page.getByLabel("Scenario").selectOption("refusal");
    await shows(lane("Result").screen, "I can’t help");
  });

  test("plays a dropped timed capture on the clock", async () => {
    const { page, lane, scrub, latencies } = await open("view=editor");
    const capture = jsonLines(playScenario("slow-classifier", {}, { runId: "probed" }).frames);
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "turn.jsonl"));
      return transfer;
    }, capture);
    await page.getByRole("textbox", { name: "Capture" }).dispatchEvent("drop", { dataTransfer });
    await shows(page.locator(".sim-findings"), "mi/slow-milestone");
    await scrub(4000);
    expect(await latencies(0)).toEqual([
      "0.12 s ✓",
      "3.91 s ✕",
      "overdue ✕",
      "overdue ✕",
      "waiting",
    ]);
    expect(await textOf(lane("Result").screen)).toMatch(/^Question about your data.*…$/);
  });

  test("takes 10,000 frames, lints them in a worker, and draws only what is in sight", async () => {
    const { page, lane } = await open("view=editor");
    const { frames } = playScenario("refusal");
    const word = frames.findIndex(({ event }) => event.type === "TEXT_MESSAGE_CONTENT");
    const words = Array(10_000 - frames.length).fill(frames[word]);
    const buffer = Buffer.from(jsonLines(frames.toSpliced(word, 0, ...words)));
    await page
      .getByLabel("Open a capture")
      .setInputFiles({ name: "long.jsonl", mimeType: "text/plain", buffer });
    const list = lane("Result").frames;
    await shows(list, "10,000 frames received");
    await page.getByRole("textbox", { name: "Capture" }).press("ControlOrMeta+End");
    await page.keyboard.type('{"at":9000,"event":{"type":"STEP_STARTED","stepName":"query_data"}}');
    await shows(page.locator(".sim-findings"), "Line 10001");
    await list.getByRole("listbox").press("Home");
    await shows(list.getByRole("option", { selected: true }), "RUN_STARTED");
    expect(page.workers()).toHaveLength(1);
    expect(await page.locator(".sim *").count()).toBeLessThan(3000);
  });

  test("keeps markup as text, in every field and in the address", async () => {
    const markup = "<img src=x data-injected onerror=alert(1)></script>";
    const { page, lane, button, paste, download } = await open(
      new URLSearchParams({ scenario: "approval", [markup]: markup }).toString(),
    );
    const staysText = async (locator) => {
      await shows(locator, markup);
      expect(await page.locator("[data-injected]").count()).toBe(0);
    };
    await page.getByLabel("Comment").fill(markup);
    await button("Approve").click();
    await staysText(lane("AG-UI").screen);
    await staysText(lane("AG-UI").sent);

    await page.getByRole("tab", { name: "Frame editor" }).click();
    const { request, frames } = playScenario("normal");
    const events = frames
      .map(({ event }) => event)
      .toSpliced(1, 0, { type: "STEP_STARTED", stepName: markup });
    await paste(
      "Capture",
      sse(events).replaceAll(/Top suppliers|Supplier"|Brückner/g, (found) => markup + found),
    );
    await paste("Request", JSON.stringify(request).replace("Who", markup));
    for (const part of [
      ".sim-question",
      ".sim-answer",
      "figcaption",
      "figure th",
      "figure td",
      ".sim-findings",
    ]) {
      await staysText(page.locator(part));
    }
    await page.locator(".cm-lint-marker-error").first().hover();
    await staysText(page.locator(".cm-diagnostic"));
    await page.getByLabel("What the vector tests").fill(markup);
    const { name, text } = await download("Export as vector");
    expect(name).toMatch(/^[a-z0-9-]+\.vector\.json$/);
    expect(JSON.parse(text).vectors[0].purpose).toBe(markup);
  });
});
