// Judges how a stream ends. It shares no code with the product, so it shares no mistake with it.

/** The data of each frame, by the HTML standard, and that of a last one with no blank line. */
export function framesIn(bytes: Uint8Array): string[] {
  return new TextDecoder()
    .decode(bytes)
    .replace(/\r\n?/g, "\n")
    .split("\n\n")
    .map((block) =>
      block
        .split("\n")
        .filter((line) => line.startsWith("data:"))
        .map((line) => line.slice("data:".length))
        .join("\n"),
    )
    .filter(Boolean);
}

function typeOf(frame: string): unknown {
  try {
    // Python writes these for a float, and our readers put up with them.
    return JSON.parse(frame.replace(/-?(NaN|Infinity)/g, "null")).type;
  } catch {
    return undefined;
  }
}

/** The last event that starts or ends a run. */
export function lastMilestone(frames: string[]): unknown {
  return frames
    .filter((frame) => frame.includes("RUN_"))
    .map(typeOf)
    .findLast((type) => type === "RUN_STARTED" || type === "RUN_FINISHED" || type === "RUN_ERROR");
}
