import type { EventOf, Path, ReadFigure } from "@mi-wire/contract";
import { isFigures } from "@mi-wire/contract/guards";
import { interruptsOf, textOf } from "@mi-wire/stream";
import type { Context, Place, Report, Run } from "../../rule.ts";
import { quote } from "../../wording.ts";

const HINT =
  "Name one message or approval. Count start and end in UTF-16 code units of its text as it was sent, after any masking.";

/** Checks that each `mi.figures` points at text that exists. */
export class FigureSpans {
  readonly #report: (report: Report) => void;
  readonly #context: Context;
  /** An approval's message comes after its verdicts, in the run's last frame. */
  #onApprovals: { approval: number; figures: ReadFigure[]; place: Place }[] = [];
  #snapshot: EventOf<"MESSAGES_SNAPSHOT"> | undefined;

  constructor(report: (report: Report) => void, context: Context) {
    this.#report = report;
    this.#context = context;
  }

  noteSnapshot(snapshot: EventOf<"MESSAGES_SNAPSHOT">): void {
    this.#snapshot = snapshot;
  }

  check(value: unknown): void {
    if (!isFigures(value)) return;
    const { messageId, approval, figures } = value;
    const { place } = this.#context;
    if (messageId !== undefined && approval === undefined) this.#checkMessage(messageId, figures);
    else if (approval !== undefined && messageId === undefined)
      this.#onApprovals.push({ approval, figures, place });
    else this.#fault("mi.figures must have exactly one of messageId and approval.", [], place);
  }

  endRun({ model: { terminal } }: Run): void {
    const waiting = this.#onApprovals;
    this.#onApprovals = [];
    this.#snapshot = undefined;
    // A run that failed or was cut may have been about to ask.
    if (terminal?.type !== "RUN_FINISHED") return;
    for (const { approval, figures, place } of waiting) {
      const interrupt = interruptsOf(terminal)[approval];
      if (interrupt) this.#checkSpans(figures, interrupt.message?.length ?? 0, place);
      else this.#fault(`The run has no interrupt at index ${approval}.`, ["approval"], place);
    }
  }

  #checkMessage(messageId: string, figures: ReadFigure[]): void {
    const { run, place } = this.#context;
    if (this.#context.mayHaveLost("TEXT_MESSAGE_CONTENT")) return;
    if (this.#context.mayHaveLost("TEXT_MESSAGE_CHUNK")) return;
    const copies = [
      run.model.messages.find("text", messageId),
      this.#snapshot?.messages.findLast(({ id }) => id === messageId),
    ];
    const lengths = copies.flatMap((message) => (message ? textOf(message).length : []));
    if (lengths.length > 0) this.#checkSpans(figures, Math.max(...lengths), place);
    else this.#fault(`The run has sent no message ${quote(messageId)}.`, ["messageId"], place);
  }

  #checkSpans(figures: ReadFigure[], length: number, place: Place): void {
    for (const [index, { start, end }] of figures.entries()) {
      if (start < end && end <= length) continue;
      const message = `${start} to ${end} is no span of its text, which has ${length} characters.`;
      this.#fault(message, ["figures", index], place);
    }
  }

  #fault(message: string, path: Path, place: Place): void {
    const cause = `mi.figures ${path[0] ?? ""}`;
    this.#report({ message, hint: HINT, path: ["value", ...path], place, cause });
  }
}
