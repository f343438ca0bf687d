import { printableJson } from "../text.ts";
import { findingsOf, type Reporter, summarise } from "./report.ts";

export const json: Reporter = (results) =>
  printableJson({ findings: findingsOf(results), summary: summarise(results) });
