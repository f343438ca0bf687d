// Checks what a BFF reports of its record of a thread's approvals.
import { isRecord } from "@mi-wire/contract";
import { parseObject } from "@mi-wire/stream";
import { expectEqual, project } from "../../match.ts";
import type { Exchange } from "./exchange.ts";
import { wholeFrames } from "./page.ts";

function expectRecord(place: string, record: unknown, expected: object[] | undefined): void {
  if (!expected) return;
  expectEqual(`The record of approvals in ${place}`, project(record ?? [], expected), expected);
}

function recordInEvent(sse: string, type: string): unknown {
  const events = wholeFrames(sse).map(({ data }) => parseObject(data));
  const metadata = events.find((event) => event?.type === type)?.metadata;
  return isRecord(metadata) ? metadata["mi.approvals"] : undefined;
}

export function expectRecordInRun(sse: string, expected: Exchange["expect"]): void {
  expectRecord("RUN_STARTED", recordInEvent(sse, "RUN_STARTED"), expected.approvals);
  expectRecord("RUN_ERROR", recordInEvent(sse, "RUN_ERROR"), expected.approvalsAtError);
}

export function expectRecordInRefusal(body: string, expected: Exchange["expect"]): void {
  expectRecord("the refusal", parseObject(body)?.approvals, expected.approvals);
}
