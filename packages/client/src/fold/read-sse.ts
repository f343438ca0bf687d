import { createSseReader, type OnIssue, type TextReader } from "@mi-wire/stream";
import type { Screen } from "../model.ts";
import { createFold, type Fold, type FoldOptions } from "./create-fold.ts";
import { protocolError, responseError } from "./response-error.ts";
import { turnError } from "./turns.ts";

/** Feeds a response's text to a fold. */
export function readSse(fold: Fold, onIssue?: OnIssue, onEvent?: () => void): TextReader {
  let hasFrames = false;
  let stray = "";
  const sse = createSseReader({
    frame(data) {
      hasFrames = true;
      // An empty frame, as a gateway may add for a heartbeat, has no id at the server.
      if (data.startsWith("{")) onEvent?.();
      fold.frame(data);
    },
    framing(kind, _line, text) {
      if (kind === "unterminated") {
        fold.unterminated();
        return;
      }
      stray ||= text.trim();
      onIssue?.({ kind });
      // Readers skip such a line, and with it a part of the answer.
      if (hasFrames && text.includes('"type"'))
        fold.end(turnError("upstream_protocol", "An event is outside any frame."));
    },
  });
  return {
    push(text) {
      try {
        sse.push(text);
      } catch (error) {
        fold.end(protocolError(error));
      }
    },
    end() {
      if (!fold.ended) sse.end();
      fold.end(stray && !hasFrames ? responseError(200, stray) : undefined);
    },
  };
}

/** The screen that a response's whole text gives. */
export function foldSse(text: string, options?: FoldOptions): Screen {
  const fold = createFold(options);
  const reader = readSse(fold, options?.onIssue);
  reader.push(text.replace(/^\uFEFF/, ""));
  reader.end();
  return fold.screen;
}
