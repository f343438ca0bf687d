import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { TextReader } from "@mi-wire/stream";

export interface CaptureReader {
  push(chunk: Uint8Array | string): void;
  end(): void;
}

/**
 * Feeds bytes to `reader` as text. A connection is UTF-8, and a file is in the encoding that its
 * byte order mark names. The mark stays in the text: the sniffer drops one, from strings too.
 */
export function decodeInto(reader: TextReader, isLive: boolean): CaptureReader {
  let decoder = isLive ? new TextDecoder("utf-8", { ignoreBOM: true }) : undefined;
  /** What has arrived of a file that is still too short to show a mark. */
  let firstBytes = new Uint8Array();

  function decode(chunk: Uint8Array, isLast: boolean): string {
    if (decoder) return decoder.decode(chunk, { stream: !isLast });
    const bytes = new Uint8Array(firstBytes.length + chunk.length);
    bytes.set(firstBytes);
    bytes.set(chunk, firstBytes.length);
    if (bytes.length < 2 && !isLast) {
      firstBytes = bytes;
      return "";
    }
    decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { ignoreBOM: true });
    return decoder.decode(bytes, { stream: !isLast });
  }

  return {
    push: (chunk) => reader.push(typeof chunk === "string" ? chunk : decode(chunk, false)),
    end() {
      reader.push(decode(new Uint8Array(), true));
      reader.end();
    },
  };
}
