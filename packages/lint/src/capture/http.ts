import { LimitError, type TextReader } from "@mi-wire/stream";
import { createBodyReader, type HttpHead, isSuccess } from "./http-body.ts";
import { countLineEnds } from "./line-ends.ts";
import type { CaptureSink } from "./sink.ts";
import { STATUS_LINE } from "./sniff.ts";

const HEADERS_LENGTH = 1024 * 1024;
const STATUS_LENGTH = "HTTP/1.1 200".length;

/** Reads the output of `curl -i`: one or more responses, each of which begins at a status line. */
export function createHttpReader(sink: CaptureSink): TextReader {
  let line = 1;
  let head: HttpHead | undefined;
  let body: TextReader | undefined;
  let inHeaders = false;
  let headersLength = 0;
  let atLineStart = true;
  /** The start of a header line, or of a line that may turn out to be a status line. */
  let held = "";

  function readHeader(current: HttpHead, text: string): void {
    const status = line === current.line && STATUS_LINE.exec(text);
    if (status) current.status = Number(status[1]);
    else if (/^content-type:/i.test(text)) {
      current.contentType = text.slice("content-type:".length).trim();
    } else if (!text.trim()) inHeaders = false;
    current.bodyLine = ++line;
  }

  /** Like `readBody`, this returns the part of the text that it did not read. */
  function readHeaders(current: HttpHead, text: string): string {
    const length = text.indexOf("\n") + 1 || text.length;
    headersLength += length;
    if (headersLength > HEADERS_LENGTH) {
      throw new LimitError(`HTTP headers are longer than ${HEADERS_LENGTH} characters.`, line);
    }
    held += text.slice(0, length);
    if (text[length - 1] === "\n") {
      readHeader(current, held);
      held = "";
    }
    return text.slice(length);
  }

  function pushBody(text: string): void {
    if (!text) return;
    // Text ahead of the first status line, such as a pasted command, belongs to no response.
    if (head) body ??= createBodyReader(sink, head);
    body?.push(text);
    line += countLineEnds(text);
    atLineStart = text.endsWith("\n") || text.endsWith("\r");
  }

  function readBody(chunk: string): string {
    const text = held + chunk;
    held = "";
    for (let at = text.indexOf("H"); at >= 0; at = text.indexOf("H", at + 1)) {
      if (!(at === 0 ? atLineStart : text[at - 1] === "\n" || text[at - 1] === "\r")) continue;
      const start = text.slice(at, at + STATUS_LENGTH);
      if (STATUS_LINE.test(start)) {
        pushBody(text.slice(0, at));
        if (body || (head && !isInterim(head))) endResponse();
        head = { status: 0, contentType: undefined, line, bodyLine: line };
        inHeaders = atLineStart = true;
        headersLength = 0;
        return text.slice(at);
      }
      if (start.length < STATUS_LENGTH && !/[\r\n]/.test(start)) {
        held = start;
        break;
      }
    }
    pushBody(text.slice(0, text.length - held.length));
    return "";
  }

  function endResponse(): void {
    if (head) (body ?? createBodyReader(sink, head)).end();
    body = undefined;
  }

  return {
    push(chunk) {
      let text = chunk;
      while (text) text = head && inHeaders ? readHeaders(head, text) : readBody(text);
    },
    end() {
      if (head && inHeaders) readHeader(head, held);
      else pushBody(held);
      endResponse();
    },
  };
}

/** Whether curl goes on by itself after these headers: 1xx, a tunnel, a redirect or a challenge. */
function isInterim({ status, contentType }: HttpHead): boolean {
  if (isSuccess(status)) return status === 200 && contentType === undefined;
  return status < 400 || status === 401 || status === 407;
}
