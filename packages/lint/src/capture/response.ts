import type { SseFault, TextReader } from "@mi-wire/stream";
import type { CaptureSink, ResponseFault, ResponseStart } from "./sink.ts";

export interface OpenResponse {
  frame(text: string, line: number): void;
  framing(fault: SseFault, line: number, text: string): void;
  fault(fault: ResponseFault): void;
  /** What follows comes from this later entry of a HAR file. */
  continueIn(entry: number, line: number): void;
  end(isCutExplained?: boolean): void;
  /** The same reader, whose end also ends this response. */
  closeAfter(reader: TextReader): TextReader;
}

/** Opens a response that begins at `firstLine`. One with no frame and no fault is empty. */
export function startResponse(
  sink: CaptureSink,
  start: ResponseStart,
  firstLine: number,
): OpenResponse {
  // A body inside a HAR file is one JSON string, so its own lines are not the file's.
  const isInHar = start.entry !== undefined;
  let responseLine = firstLine;
  let isEmpty = true;

  function fault(found: ResponseFault): void {
    isEmpty = false;
    sink.responseFault(found, responseLine);
  }

  function end(isCutExplained = false): void {
    if (isEmpty && !isCutExplained) fault({ kind: "empty-body" });
    sink.responseEnd(isCutExplained);
  }

  sink.responseStart(start);
  return {
    frame(text, line) {
      isEmpty = false;
      sink.frame(text, isInHar ? responseLine : line, start.now?.());
    },
    framing: (found, line, text) => sink.framing(found, isInHar ? responseLine : line, text),
    fault,
    continueIn(entry, line) {
      responseLine = line;
      sink.responseContinues?.(entry);
    },
    end,
    closeAfter: (reader) => ({
      push: reader.push,
      end() {
        reader.end();
        end();
      },
    }),
  };
}
