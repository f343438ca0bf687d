import { checkNesting } from "@mi-wire/stream";
import { quote } from "../wording.ts";
import { type JsonText, members } from "./members.ts";
import { UnreadableError } from "./sink.ts";

const FORMATS_HINT =
  "Give an SSE stream, `curl -i` output, JSON Lines or a JSON array of events, a HAR export, or a request.";
const COMPRESSED_HINT = "Record with `curl --compressed`, or unpack the file first.";

function notACapture(what: string, line: number): UnreadableError {
  return new UnreadableError(`This is not a capture: it seems to be ${what}.`, FORMATS_HINT, line);
}

/** `head` has been decoded as UTF-8, so a byte that is not valid there shows as U+FFFD. */
export function binaryInput(head: string, line: number): UnreadableError {
  if (/^(?:\uFFFD{2})?\0?(?:[\t-~]\0){2}/.test(head)) {
    const hint =
      "A server must send UTF-8. A saved file may be UTF-16 if it starts with a byte order mark: name it, in place of piping it.";
    return new UnreadableError("The input is UTF-16, where UTF-8 is expected.", hint, line);
  }
  const what = head.startsWith("\x1f\uFFFD") ? "compressed with gzip" : "binary or compressed data";
  return new UnreadableError(`The input is ${what}, not text.`, COMPRESSED_HINT, line);
}

export function chunkedInput(line: number): UnreadableError {
  const message = "The stream starts with a chunk size: HTTP's chunked encoding was not removed.";
  const hint =
    "Record without `curl --raw`. If a client gets this too, the body is chunked twice: do not write chunk sizes or Transfer-Encoding yourself.";
  return new UnreadableError(message, hint, line);
}

export function otherText(head: string): UnreadableError {
  const text = head.trim();
  checkNesting(text, 1);
  const [first = "", second = ""] = text.split(/[\r\n]+/, 2);
  if (/^\[\s*(?:["\d[]|null|true|false|$)/.test(text)) return otherArray(1);
  if (text.startsWith("<")) return notACapture("XML or other markup", 1);
  const columns = first.split(",").length;
  const kind = columns > 1 && columns === second.split(",").length ? "CSV" : "plain text";
  return notACapture(`${kind}, starting with ${quote(first)}`, 1);
}

export function otherArray(line: number): UnreadableError {
  return notACapture("a JSON array of something other than events", line);
}

export function otherObject(value: JsonText): UnreadableError {
  const keys = Array.from(members(value), ([key]) => key);
  const shown = value.text.slice(0, 200).replace(/\s+/g, " ");
  if (keys.some((key) => /^(?:errors?|detail|message)$/i.test(key))) {
    const hint = "Fix the request or the server, and record again. `curl -i` shows the status.";
    const message = `This is not a capture: it seems to be a server's error, ${shown}`;
    return new UnreadableError(message, hint, value.line);
  }
  if (keys.includes("name") && keys.some((key) => /^(?:version|dependencies|scripts)$/.test(key))) {
    return notACapture("a package manifest", value.line);
  }
  const detail = keys.length > 0 ? `, with the keys ${keys.slice(0, 5).map(quote).join(", ")}` : "";
  return notACapture(`JSON that is neither an event nor a request${detail}`, value.line);
}
