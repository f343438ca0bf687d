import { isRecord } from "@mi-wire/contract";
import { createSseReader, parseObject } from "@mi-wire/stream";

function transcribe({ type, delta, stepName, name, value }: Record<string, unknown>): string {
  switch (type) {
    case "RUN_STARTED":
      return "<started>";
    case "TEXT_MESSAGE_CONTENT":
    case "TEXT_MESSAGE_CHUNK":
      return String(delta ?? "");
    case "STEP_STARTED":
      return `<${stepName}>`;
    case "STEP_FINISHED":
      return `</${stepName}>`;
    case "CUSTOM":
      if (name === "mi.widget" && isRecord(value)) return `<${value.phase}>`;
      // Verdicts may come anywhere behind their figures, and the screen shows them.
      if (name === "mi.figures") return "";
      return name === "mi.intent" ? "<intent>" : `<${name}>`;
    default:
      return "";
  }
}

/** A run as one text, which does not depend on how its JSON is spelled or its deltas are cut. */
export function transcriptOf(sse: string): string {
  let transcript = "";
  createSseReader({
    frame(json) {
      // The linter reports a frame that is no object.
      transcript += transcribe(parseObject(json) ?? {});
    },
  }).push(sse);
  return transcript;
}
