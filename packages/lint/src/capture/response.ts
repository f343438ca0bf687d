import type { SseSink, TextReader } from "@mi-wire/stream";
import type { CaptureSink, ResponseFault, ResponseStart } from "./sink.ts";

export interface OpenResponse extends Required<SseSink> {
  fault(fault: ResponseFault): void;
  end(): void;
  /** The same reader, whose end also ends this response. */
  endingWith(reader: TextReader): TextReader;
}

/** Opens a response that begins at `line`. One that ends with no frame and no fault is empty. */
export function startResponse(sink: CaptureSink, start: ResponseStart, line: number): OpenResponse {
  // A body inside a HAR file is one JSON string, so its own lines are not the file's.
  const embedded = start.entry !== undefined;
  let empty = true;

  function fault(found: ResponseFault): void {
    empty = false;
    sink.responseFault(found, line);
  }

  function end(): void {
    if (empty) fault({ kind: "empty-body" });
    sink.responseEnd();
  }

  sink.responseStart(start);
  return {
    frame(text, at) {
      empty = false;
      sink.frame(text, embedded ? line : at);
    },
    framing: (found, at, text) => sink.framing(found, embedded ? line : at, text),
    fault,
    end,
    endingWith: (reader) => ({
      push: reader.push,
      end() {
        reader.end();
        end();
      },
    }),
  };
}
