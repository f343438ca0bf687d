/** The least that any reader must do: decode, split frames and parse each. Returns their number. */
export function parseFloor(chunks: Uint8Array[]): number {
  const decoder = new TextDecoder();
  let rest = "";
  let frames = 0;
  for (const chunk of chunks) {
    const text = rest + decoder.decode(chunk, { stream: true });
    let start = 0;
    for (let end = text.indexOf("\n\n"); end >= 0; end = text.indexOf("\n\n", start)) {
      if (JSON.parse(text.slice(start + "data: ".length, end))) frames++;
      start = end + 2;
    }
    rest = text.slice(start);
  }
  return frames;
}
