import type { AgUiEvent } from "@mi-wire/contract";
import { checkNesting } from "./nesting.ts";
import { createRunOrder } from "./order.ts";
import { plainDelta } from "./plain-delta.ts";
import { type OnIssue, ProtocolError, parseFrame, readEvent } from "./read-event.ts";

export interface TolerantReader {
  /** The text of a frame's data. */
  frame(data: string): void;
  /** The next frame is the last and had no blank line, so it may have been cut. */
  unterminated(): void;
  /** A frame that is already parsed. */
  event(value: unknown): void;
}

/**
 * What the client and the relay both accept. `emit` gets a well-ordered stream with chunks
 * expanded. A fault that may have cost content throws `ProtocolError`; any other is an issue.
 */
export function createTolerantReader(
  emit: (event: AgUiEvent) => void,
  onIssue: OnIssue,
): TolerantReader {
  let type = "";
  let mayBeCut = false;
  const order = createRunOrder({
    event: emit,
    fault(fault) {
      // Steps are only labels, and what follows a failure cannot undo it.
      const isHarmless =
        "kind" in fault
          ? fault.kind.name === "step"
          : fault.code === "after-error" ||
            (fault.code === "after-finish" && /^(STEP_|RUN_FIN)/.test(type));
      if (!isHarmless) throw new ProtocolError(`${type} is out of order: ${fault.code}.`);
      onIssue({ kind: fault.code, detail: type });
    },
  });

  function event(value: unknown): void {
    const read = readEvent(value, onIssue);
    if (!read) return;
    type = read.type;
    order.push(read);
  }

  return {
    event,
    unterminated() {
      mayBeCut = true;
      onIssue({ kind: "unterminated-frame" });
    },
    frame(data) {
      const plain = plainDelta(data);
      if (plain) {
        type = plain.type;
        return order.push(plain);
      }
      checkNesting(data);
      let value: unknown;
      try {
        value = parseFrame(data, onIssue);
      } catch (error) {
        if (!mayBeCut) throw error;
      }
      if (value !== undefined) event(value);
    },
  };
}
