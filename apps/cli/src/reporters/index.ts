import { pretty } from "./pretty.ts";
import type { Reporter } from "./report.ts";

const reporters = {
  pretty: async () => pretty,
  json: async () => (await import("./json.ts")).json,
  sarif: async () => (await import("./sarif.ts")).sarif,
  junit: async () => (await import("./junit.ts")).junit,
  github: async () => (await import("./github.ts")).github,
} satisfies Record<string, () => Promise<Reporter>>;

type Format = keyof typeof reporters;

export const FORMATS = Object.keys(reporters) as Format[];

export function loadReporter(format: Format): Promise<Reporter> {
  return reporters[format]();
}
