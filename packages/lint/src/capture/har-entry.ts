import { type JsonText, member } from "./members.ts";
import { UnreadableError } from "./sink.ts";

/** What a HAR entry says about one exchange. A body that was not saved is undefined. */
export interface HarEntry {
  request: JsonText;
  status: number;
  contentType: string | undefined;
  responseLine: number;
  body: string | undefined;
  /** The `data` of each frame, as Chrome lists them in `_eventSourceMessages`. */
  messages: string[];
}

export function brokenHar(line: number): UnreadableError {
  const hint = "Export it again, and copy the whole file.";
  return new UnreadableError("This HAR file is cut short or damaged.", hint, line);
}

function field(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}

function textField(value: unknown, key: string): string | undefined {
  const found = field(value, key);
  return typeof found === "string" ? found : undefined;
}

function listField(value: unknown, key: string): unknown[] {
  const found = field(value, key);
  return Array.isArray(found) ? found : [];
}

/** The entry's nesting was checked when it was split from the file. */
export function parseHarEntry(source: JsonText): HarEntry {
  const lineOf = (key: string): number => (member(source, key) ?? source).line;
  try {
    const entry: unknown = JSON.parse(source.text);
    const response = field(entry, "response");
    const content = field(response, "content");
    const header = listField(response, "headers").find(
      (candidate) => textField(candidate, "name")?.toLowerCase() === "content-type",
    );
    return {
      request: {
        text: textField(field(field(entry, "request"), "postData"), "text") ?? "",
        line: lineOf("request"),
      },
      status: Number(field(response, "status")) || 0,
      contentType: textField(header, "value") ?? (textField(content, "mimeType") || undefined),
      responseLine: lineOf("response"),
      body: savedBody(content),
      // A sanitised export keeps the list and drops each `data`.
      messages: listField(entry, "_eventSourceMessages").flatMap(
        (message) => textField(message, "data") ?? [],
      ),
    };
  } catch {
    throw brokenHar(source.line);
  }
}

function savedBody(content: unknown): string | undefined {
  const text = textField(content, "text");
  // An empty text beside a size or a comment stands for a body that was left out.
  if (!text)
    return Number(field(content, "size")) > 0 || field(content, "comment") ? undefined : text;
  if (field(content, "encoding") !== "base64") return text;
  if (/^(?:image|font|audio|video)\//.test(textField(content, "mimeType") ?? "")) return undefined;
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    // One damaged asset must not spoil the file; a damaged run is reported as not saved.
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new TextDecoder().decode(bytes);
}
