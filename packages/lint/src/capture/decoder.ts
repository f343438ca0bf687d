import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The bytes that tell UTF-16 by its byte order mark. */
const MARK_LENGTH = 2;

/** Gives the text of each chunk. A call with no chunk ends the input. */
export type Decode = (chunk?: Uint8Array) => string;

/** It keeps the mark, which the sniffer drops for bytes and strings alike. */
export function createDecoder(encoding?: string): Decode {
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return (chunk) => (chunk ? decoder.decode(chunk, { stream: true }) : decoder.decode());
}

/** The Encoding Standard's "decode", for a file that is too large to hold: it honours the mark. */
export function createFileDecoder(): Decode {
  let decode: Decode | undefined;
  let held: number[] = [];
  return (chunk) => {
    if (decode) return decode(chunk);
    const head = Uint8Array.of(...held, ...(chunk?.subarray(0, MARK_LENGTH) ?? []));
    if (chunk && head.length < MARK_LENGTH) {
      held = [...head];
      return "";
    }
    decode = createDecoder(getBOMEncoding(head) ?? undefined);
    return decode(Uint8Array.from(held)) + decode(chunk);
  };
}
