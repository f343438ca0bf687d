import type { Reporter, TestCase, TestModule, TestSuite, Vitest } from "vitest/node";
import { NEEDS } from "./outside-program.ts";

/** Ends a test run with what was skipped, how to get it, and one plain line of totals. */
export class SummaryReporter implements Reporter {
  #filteredByName = false;

  onInit(vitest: Vitest): void {
    this.#filteredByName = vitest.config.testNamePattern !== undefined;
  }

  onTestRunEnd(modules: readonly TestModule[], unhandledErrors: readonly unknown[]): void {
    const totals = { passed: 0, failed: unhandledErrors.length, skipped: 0 };
    const skipped: string[] = [];
    for (const module of modules) {
      // A file that cannot load and a hook that throws are failures with no failed test.
      for (const suite of [module, ...module.children.allSuites()]) {
        if (suite.errors().length > 0) totals.failed++;
      }
      for (const test of module.children.allTests()) {
        const { state } = test.result();
        totals[state === "pending" ? "skipped" : state]++;
      }
      for (const name of skippedNames(module)) {
        skipped.push(`  ${module.relativeModuleId} > ${name}`);
      }
    }
    if (skipped.length > 0 && !this.#filteredByName) {
      console.log(`Skipped:\n${skipped.join("\n")}\n`);
    }
    console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
  }
}

function* skippedNames(parent: TestModule | TestSuite): Generator<string> {
  for (const child of parent.children) {
    if (child.options.mode === "skip") yield withSkipReason(child);
    else if (child.type === "suite") yield* skippedNames(child);
  }
}

/** A suite that lacks a program already says so in its name. Any other lacks the corpus. */
function withSkipReason({ fullName }: TestCase | TestSuite): string {
  if (fullName.includes(NEEDS) || process.env.MI_WIRE_CORPUS) return fullName;
  return `${fullName}${NEEDS}outside test data (set MI_WIRE_CORPUS to its folder)`;
}
