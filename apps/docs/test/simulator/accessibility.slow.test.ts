import axe from "axe-core";
import { expect, test } from "vitest";
import { describeWith } from "../../../../test/support/outside-program.ts";
import { CHROMIUM } from "../site.ts";
import { simulatorPages } from "./page.ts";

describeWith(CHROMIUM, "the simulator's accessibility", () => {
  const open = simulatorPages();

  test.each([
    ["scenario=approval&garbled", "light", 1440],
    ["scenario=cut-connection&classifierMs=2000", "dark", 390],
    ["view=emitters&scenario=widget-failure", "light", 390],
    ["scenario=misquoted-figure", "light", 390],
    ["scenario=misquoted-figure", "dark", 1440],
    ["view=emitters&at=1500", "dark", 1440],
    ["view=editor&scenario=no-pipeline-split", "light", 390],
    ["view=editor&scenario=unknown-step", "dark", 1440],
  ])(
    "#%s, %s, at %i px, has no violations and no sideways scroll",
    async (hash, colorScheme, width) => {
      const { page } = await open(hash, { colorScheme, viewport: { width, height: 900 } });
      await page.getByRole("listbox").last().press("End");
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    },
  );
});
