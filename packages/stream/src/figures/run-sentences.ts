import { type AgUiEvent, shownStringsOf } from "@mi-wire/contract";
import { interruptsOf } from "../run/interrupts.ts";
import { isAnswer } from "../run/message-text.ts";
import type { RunModel } from "../run/model.ts";
import { type MarkdownSentence, SentenceReader } from "./sentence-reader.ts";

/** The text that holds a figure. `index` counts a payload's shown strings. */
export type FigureTarget =
  { messageId: string } | { approval: number } | { payload: string; index: number };

/** A part of a text, as offsets. */
type Range = [start: number, end: number];

export interface RunSentence extends MarkdownSentence {
  target: FigureTarget;
  /** The parts of its text that were written while data was expected. */
  earlyRanges: readonly Range[];
}

/** A sentence of a message that has begun and not ended. */
export type OpenSentence = RunSentence & { target: { messageId: string } };

interface MessageText {
  target: { messageId: string };
  reader: SentenceReader;
  /** Those that reach into the open sentence. */
  earlyRanges: Range[];
}

export const wasWrittenEarly = ({ earlyRanges }: RunSentence, offset: number): boolean =>
  earlyRanges.some(([start, end]) => start <= offset && offset < end);

export function wholeText(text: string, target: FigureTarget, isEarly: boolean): RunSentence[] {
  const reader = new SentenceReader();
  const earlyRanges: Range[] = isEarly ? [[0, text.length]] : [];
  return [...reader.push(text), ...reader.end()].map((one) => ({ ...one, target, earlyRanges }));
}

/** Splits all that a run shows the user into sentences: its answer, payloads' prose and approvals. */
export class RunSentences<Place = void> {
  readonly #run: RunModel<Place>;
  /** Undefined for a message that is not part of the answer. */
  readonly #messages = new Map<string, MessageText | undefined>();
  /** The messages that are in the middle of a sentence, or may be. */
  readonly #streaming = new Set<MessageText>();

  constructor(run: RunModel<Place>) {
    this.#run = run;
  }

  get open(): OpenSentence[] {
    return [...this.#streaming]
      .map(({ target, reader, earlyRanges }) => ({ ...reader.open, target, earlyRanges }))
      .filter(({ text }) => text !== "");
  }

  /** Returns the sentences that an event completes. `isEarly` says that data is expected. */
  read(event: AgUiEvent, isEarly: boolean): RunSentence[] {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        return this.#write(event.messageId, event.delta, isEarly);
      case "TEXT_MESSAGE_END": {
        const message = this.#messages.get(event.messageId);
        return message ? this.#end(message) : [];
      }
      case "CUSTOM":
        return shownStringsOf(event.name, event.value).flatMap((text, index) =>
          wholeText(text, { payload: event.name, index }, isEarly),
        );
      case "RUN_FINISHED":
        return interruptsOf(event).flatMap(({ message = "" }, approval) =>
          wholeText(message, { approval }, isEarly),
        );
      default:
        return [];
    }
  }

  /** Ends every open sentence, as when a run is cut. */
  end(): RunSentence[] {
    return [...this.#streaming].flatMap((message) => this.#end(message));
  }

  #find(messageId: string): MessageText | undefined {
    const known = this.#messages.get(messageId);
    if (known || this.#messages.has(messageId)) return known;
    const message = isAnswer(this.#run.messages.find("text", messageId))
      ? { target: { messageId }, reader: new SentenceReader(), earlyRanges: [] }
      : undefined;
    this.#messages.set(messageId, message);
    return message;
  }

  #write(messageId: string, delta: string, isEarly: boolean): RunSentence[] {
    const message = this.#find(messageId);
    if (!message) return [];
    this.#streaming.add(message);
    if (isEarly) {
      const start = message.reader.length;
      const last = message.earlyRanges.at(-1);
      if (last?.[1] === start) last[1] += delta.length;
      else message.earlyRanges.push([start, start + delta.length]);
    }
    return this.#complete(message, message.reader.push(delta));
  }

  #end(message: MessageText): RunSentence[] {
    this.#streaming.delete(message);
    return this.#complete(message, message.reader.end());
  }

  #complete(message: MessageText, sentences: MarkdownSentence[]): RunSentence[] {
    const last = sentences.at(-1);
    if (!last) return [];
    const { target, earlyRanges } = message;
    const openStart = last.start + last.text.length;
    message.earlyRanges = earlyRanges.filter(([, end]) => end > openStart);
    return sentences.map((sentence) => ({ ...sentence, target, earlyRanges }));
  }
}
