import type { Figure } from "@mi-wire/contract";
import { type CheckedFigure, MASK, type SentenceFigures } from "@mi-wire/stream/figures";

/** One text on its way out. Its offsets are those of the agent's text. */
export interface OutgoingText {
  /** How much of it has been passed on. */
  sentLength: number;
  /** How much longer the masks have made what was sent. It is usually negative. */
  growth: number;
}

interface Mask {
  /** The figure's end in the agent's text. */
  end: number;
  growth: number;
}

const emphasisIn = (text: string): string => text.replace(/[^*_]/g, "");

/** It is invisible, and keeps Markdown from reading the mask's brackets as a link. */
const WORD_JOINER = "\u2060";

function wouldBeLink(text: string, { start, end }: { start: number; end: number }): boolean {
  const startsLine = /^[\s>*+-]*$/.test(text.slice(0, start));
  return text[end] === "(" || (text[end] === ":" && startsLine);
}

/** A sentence as it goes out, with its masks, and the verdicts that the client has had on it. */
export class SentSentence {
  readonly checked: SentenceFigures;
  /** What is still to be sent of it. */
  readonly unsentText: string;
  readonly #growthBefore: number;
  readonly #masks: Mask[] = [];
  /** By the figure's start in the agent's text. */
  readonly #maskedFigures = new Map<number, Figure>();
  #reported = new Map<number, Figure>();

  /** Replaces the figures in `toMask`, and moves `outgoing` past the sentence. */
  constructor(checked: SentenceFigures, toMask: CheckedFigure[], outgoing: OutgoingText) {
    const { start, text } = checked.sentence;
    const end = start + text.length;
    const slice = (from: number, to: number): string => text.slice(from - start, to - start);
    this.checked = checked;
    this.#growthBefore = outgoing.growth;
    let unsentText = "";
    let at = Math.max(start, outgoing.sentLength);
    for (const figure of toMask) {
      // After a long pause inside a figure, its first characters may be on screen already.
      const from = Math.max(at, figure.start);
      const digitAt = Math.max(from, start + figure.stated.digitAt);
      // Emphasis may open or close inside a figure, as in "**12** percent", and must stay paired.
      const opening = emphasisIn(slice(from, digitAt));
      const mask = wouldBeLink(text, figure.stated) ? MASK + WORD_JOINER : MASK;
      const replacement = opening + mask + emphasisIn(slice(digitAt, figure.end));
      const maskAt = from + outgoing.growth + opening.length;
      const masked = {
        ...onWire(figure, 0),
        start: maskAt,
        end: maskAt + mask.length,
        masked: true,
      };
      this.#maskedFigures.set(figure.start, masked);
      unsentText += slice(at, from) + replacement;
      outgoing.growth += replacement.length - (figure.end - from);
      this.#masks.push({ end: figure.end, growth: outgoing.growth });
      at = figure.end;
    }
    this.unsentText = at < end ? unsentText + slice(at, end) : unsentText;
    outgoing.sentLength = Math.max(outgoing.sentLength, end);
  }

  /** Takes over the verdicts that were sent on the start of this sentence. */
  continueFrom(start: SentSentence): void {
    this.#reported = start.#reported;
  }

  /** The verdicts that are new, or that have changed since the last call. */
  takeVerdicts(): Figure[] {
    const current = new Map<number, Figure>();
    // A number that turned out to be part of a name must not keep its flag.
    for (const [key, { start, end, verdict }] of this.#reported)
      if (verdict !== "backed") current.set(key, { start, end, verdict: "backed" });
    for (const figure of this.checked.figures)
      current.set(figure.start, onWire(figure, this.#growthAt(figure.start)));
    for (const [key, figure] of this.#maskedFigures) current.set(key, figure);
    const changed: Figure[] = [];
    for (const [key, figure] of current) {
      const reported = this.#reported.get(key);
      if (reported && JSON.stringify(reported) === JSON.stringify(figure)) continue;
      this.#reported.set(key, figure);
      changed.push(figure);
    }
    return changed;
  }

  #growthAt(offset: number): number {
    return this.#masks.findLast(({ end }) => end <= offset)?.growth ?? this.#growthBefore;
  }
}

function onWire({ start, end, verdict, source, foundIn }: CheckedFigure, growth: number): Figure {
  return { start: start + growth, end: end + growth, verdict, source, foundIn };
}
