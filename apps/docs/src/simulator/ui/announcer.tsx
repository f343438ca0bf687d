import { type ScreenFigure, splitAtFigures, type Turn } from "@mi-wire/client";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Wording } from "../model/wordings.ts";
import { endNoticeOf } from "./turn.tsx";

const SENTENCES = new Intl.Segmenter("en", { granularity: "sentence" });
const MOST_SENTENCES = 20;

/** The text as it is seen, with a flag after each figure that is not backed. */
function withFlags(text: string, figures: ScreenFigure[] | undefined, { format }: Wording): string {
  const parts = splitAtFigures(text, figures).map((part) => {
    const flag = part.figure && format.flag(part.figure);
    return flag ? `${part.text} (${flag})` : part.text;
  });
  return parts.join("");
}

/** Gives a screen reader the answer a sentence at a time, where the screen shows each word. */
export function Announcer({
  turn,
  wording,
}: {
  turn: Turn | undefined;
  wording: Wording;
}): JSX.Element {
  const sentences = useMemo(() => {
    if (!turn) return [];
    const text = withFlags(turn.text, turn.figures, wording);
    const all = Array.from(SENTENCES.segment(text), ({ segment }) => segment.trim());
    if (turn.status === "streaming" && !/\D[.!?。]$/.test(all.at(-1) ?? "")) all.pop();
    const asks = turn.approvals.map(({ message = "", figures }) =>
      withFlags(message, figures, wording),
    );
    return [...[...all, ...asks, endNoticeOf(turn, wording)].filter(Boolean).entries()];
  }, [turn, wording]);
  return (
    <div class="sr-only" role="log" aria-label="The answer, by sentence">
      {sentences.slice(-MOST_SENTENCES).map(([index, sentence]) => (
        <p key={index}>{sentence}</p>
      ))}
    </div>
  );
}
