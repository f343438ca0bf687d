import type { JSX } from "preact";
import { clipped } from "../model/words.ts";
import { Scroller } from "./pane.tsx";

const LONGEST = 50_000;

export function Json({ label, text }: { label: string; text: string }): JSX.Element {
  // In indented JSON a key is the string that starts a line, so the odd pieces are the keys.
  const pieces = clipped(text, LONGEST).split(/^( *"(?:[^"\\\n]|\\.)*":)/m);
  return (
    <Scroller label={label} class="sim-json">
      <pre>
        {pieces.map((piece, index) => (index % 2 ? <span key={index}>{piece}</span> : piece))}
      </pre>
    </Scroller>
  );
}
