import type { EventOf } from "@mi-wire/contract";
import { isAnswer, textOf } from "@mi-wire/stream";
import { findNumbers } from "@mi-wire/stream/numbers";
import type { Mention, Place, Run } from "../rule.ts";

/** Where a delta starts in its message's text, and where it was in the capture. */
interface DeltaOrigin extends Pick<Place, "entry" | "frame" | "line"> {
  offset: number;
  stage: number;
}

const EXCERPT_MARGIN = 50;
const AT_MOST_A_WORD = /^[.,]?\s?\p{L}{0,12}$/u;

/** Finds the numbers in a run's answer, and traces each back to the frame of its first digit. */
export class MentionFinder {
  readonly #run: Run;
  readonly #file: string;
  /** By the index of their message in the run's model. */
  readonly #origins = new Map<number, DeltaOrigin[]>();

  constructor(run: Run, file: string) {
    this.#run = run;
    this.#file = file;
  }

  /** Call it before the run's model takes the delta. */
  note({ messageId, delta }: EventOf<"TEXT_MESSAGE_CONTENT">, place: Place): void {
    const { model, evidence } = this.#run;
    const index = model.messages.indexOf("text", messageId) ?? -1;
    const message = model.messages.all[index];
    if (!delta || !isAnswer(message)) return;
    const origins = this.#origins.get(index) ?? [];
    if (origins.length === 0) this.#origins.set(index, origins);
    const { entry, parts = [{ offset: 0, frame: place.frame, line: place.line }] } = place;
    const { stage } = evidence;
    const start = typeof message?.content === "string" ? message.content.length : 0;
    for (const { offset, frame, line } of parts)
      origins.push({ offset: start + offset, stage, entry, frame, line });
  }

  /** Call it when the run is over, as a message may be reopened in the middle of a number. */
  *mentions(): Generator<Mention> {
    const { model } = this.#run;
    for (const [index, message] of model.messages.all.entries()) {
      const origins = this.#origins.get(index);
      if (origins)
        yield* this.#inText(textOf(message), origins, model.isOpen("message", message.id));
    }
  }

  *#inText(text: string, origins: DeltaOrigin[], isOpen: boolean): Generator<Mention> {
    let current = 0;
    for (const stated of findNumbers(text)) {
      while ((origins[current + 1]?.offset ?? Infinity) <= stated.digitAt) current++;
      const { stage, entry, frame, line } = origins[current] as DeltaOrigin;
      const start = Math.max(0, stated.start - EXCERPT_MARGIN);
      const excerpt = text.slice(start, stated.end + EXCERPT_MARGIN).replaceAll("\n", " ");
      const place = { file: this.#file, entry, frame, line, text: excerpt };
      const cut = isOpen && AT_MOST_A_WORD.test(text.slice(stated.end));
      yield { stated, stage, place, cut };
    }
  }
}
