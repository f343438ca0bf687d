import type { z } from "zod";
import type { Documents, ReadDocuments } from "../types.ts";
import { agUi } from "./ag-ui.ts";
import { Approval, Decision } from "./approval.ts";
import { Basis } from "./basis.ts";
import { Intent } from "./intent.ts";
import { RunResult } from "./run-result.ts";
import { tolerant } from "./tolerant.ts";
import { Widget } from "./widget.ts";
import { MiEvent, MiRequest } from "./wire.ts";

type Schemas<Types> = { [Name in keyof Types]: z.ZodType<Types[Name]> };

/** For writers: these refuse unknown keys and unregistered ids. */
export const emit = {
  intent: Intent,
  widget: Widget,
  basis: Basis,
  runResult: RunResult,
  approval: Approval,
  decision: Decision,
  event: MiEvent as z.ZodType,
  request: MiRequest as z.ZodType,
  agUiEvent: agUi.Event,
  agUiRequest: agUi.RunAgentInput as z.ZodType,
} as Schemas<Documents>;

/** For readers: these accept unknown keys and ids, so that an old client survives a newer agent. */
export const read = Object.fromEntries(
  Object.entries(emit).map(([name, schema]) => [name, tolerant(schema)]),
) as Schemas<ReadDocuments>;
