import { LIMITS, LimitError, type TextReader } from "@mi-wire/stream";
import type { OpenResponse } from "./response.ts";
import type { ResponseFault } from "./sink.ts";
import { HEAD_LENGTH } from "./sniff.ts";

const EXCERPT_LENGTH = 500;

/** Reads a body that holds no frames, and reports the fault that `describe` sees in its start. */
export function createPageReader(
  response: OpenResponse,
  line: number,
  describe: (head: string) => ResponseFault,
): TextReader {
  let head = "";
  let length = 0;
  return response.closeAfter({
    push(text) {
      head += text.slice(0, HEAD_LENGTH - head.length);
      length += text.length;
      if (length > LIMITS.frameLength) {
        const message = `A body with no frames is longer than ${LIMITS.frameLength} characters.`;
        throw new LimitError(message, line);
      }
    },
    end: () => response.fault(describe(head)),
  });
}

export function createHtmlReader(
  response: OpenResponse,
  line: number,
  status?: number,
): TextReader {
  return createPageReader(response, line, (head) => {
    const title = excerpt(/<title[^<>]*>([^<]*)/i.exec(head)?.[1] ?? "");
    return { kind: "html-body", ...(status && { status }), ...(title && { title }) };
  });
}

export function excerpt(text: string): string {
  return text.replace(/\s+/g, " ").trim().slice(0, EXCERPT_LENGTH);
}
