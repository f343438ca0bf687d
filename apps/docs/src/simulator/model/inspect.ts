import { isRecord, STEP_IDS } from "@mi-wire/contract";
import { isAgUiEvent, isEvent } from "@mi-wire/contract/guards";
import { parseObject } from "@mi-wire/stream";
import { clipped } from "./words.ts";

export interface Badge {
  label: string;
  check: string;
  passes: boolean;
}

export interface FrameSummary {
  title: string;
  detail: string;
  /** One for each check that applies to the frame. */
  badges: Badge[];
}

const shown = (value: unknown): string => (typeof value === "string" ? clipped(value, 80) : "");

export function inspect(data: string): FrameSummary {
  const event = parseObject(data) ?? {};
  const type = shown(event.type);
  const name = type === "CUSTOM" ? shown(event.name) : "";
  const badges = [{ label: "AG-UI", check: "AG-UI schema", passes: isAgUiEvent(event) }];
  if (name.startsWith("mi.") || type === "RUN_FINISHED" || type === "RUN_ERROR") {
    badges.push({ label: "mi.*", check: "mi.* shape", passes: isEvent(event) });
  }
  if (type === "STEP_STARTED" || type === "STEP_FINISHED") {
    const passes = STEP_IDS.some((id) => id === event.stepName);
    badges.push({ label: "step", check: "registered step", passes });
  }
  return { title: [type, name].join(" ").trim() || "No event", detail: detailOf(event), badges };
}

function detailOf(event: Record<string, unknown>): string {
  const words = shown(event.delta ?? event.token ?? event.text);
  if (words) return `“${words}”`;
  const inner = [event.value, event.outcome, event.result].find(isRecord);
  const telling = inner && (inner.phase ?? inner.intent ?? inner.answer ?? inner.type);
  return shown(telling ?? event.stepName ?? event.code ?? event.runId ?? event.messageId);
}
