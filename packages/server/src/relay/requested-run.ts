import { type AgUiEvent, type EventOf, PROTOCOL_VERSION } from "@mi-wire/contract";
import { type OnIssue, ProtocolError, type TerminalEvent } from "@mi-wire/stream";

/** How long to wait for another run, or a late RUN_ERROR, before the one in hand counts. */
const SETTLE_MS = 250;

/** A run that ends within that time is most likely a replay, so the wait for the answer is longer. */
const AFTER_REPLAY_MS = 5000;

const isState = ({ type }: AgUiEvent): boolean => type.startsWith("STATE_");

/**
 * Picks the answer out of an agent's stream. AG-UI lets an agent replay earlier runs ahead of the
 * requested one, and some agents give the requested one an id of their own. So a run under another
 * id waits briefly, and is dropped if a later run starts in that time.
 */
export class RequestedRun {
  /** The latest run's end, once it has one. */
  terminal: TerminalEvent | undefined;
  /** Resolves when a run has ended and nothing has followed, though the stream may still be open. */
  readonly over: Promise<void>;
  readonly #runId: string;
  readonly #forward: (event: AgUiEvent) => void;
  readonly #onIssue: OnIssue;
  #settleOver!: { resolve(): void; reject(error: unknown): void };
  #waiting: AgUiEvent[] | undefined;
  #forwarded: "nothing" | "another run" | "the requested run" = "nothing";
  #waitTimer: ReturnType<typeof setTimeout> | undefined;
  #overTimer: ReturnType<typeof setTimeout> | undefined;

  /** `forward` gets every event of the answer but those that start and end a run. */
  constructor(runId: string, forward: (event: AgUiEvent) => void, onIssue: OnIssue) {
    this.#runId = runId;
    this.#forward = forward;
    this.#onIssue = onIssue;
    this.over = new Promise((resolve, reject) => {
      this.#settleOver = { resolve, reject };
    });
  }

  push(event: AgUiEvent): void {
    if (event.type === "RUN_STARTED") this.#start(event);
    else if (event.type === "RUN_FINISHED" || event.type === "RUN_ERROR") {
      this.terminal = event;
      clearTimeout(this.#overTimer);
      clearTimeout(this.#waitTimer);
      this.#overTimer = setTimeout(
        this.#settleOver.resolve,
        this.#waiting ? AFTER_REPLAY_MS : SETTLE_MS,
      );
    } else if (this.#waiting) this.#waiting.push(event);
    else {
      if (this.#forwarded === "nothing" && !isState(event) && event.type !== "MESSAGES_SNAPSHOT")
        this.#forwarded = "another run";
      this.#forward(event);
    }
  }

  /** Passes on what still waits. Call it when the stream is over, however that came about. */
  close(): void {
    clearTimeout(this.#overTimer);
    this.#release();
  }

  #start({ runId, protocolVersion }: EventOf<"RUN_STARTED">): void {
    if (protocolVersion !== PROTOCOL_VERSION) this.#onIssue({ kind: "version-mismatch" });
    this.terminal = undefined;
    clearTimeout(this.#overTimer);
    if (this.#waiting) this.#onIssue({ kind: "replayed-run" });
    // State carries over, and later patches build on it.
    this.#waiting &&= this.#waiting.filter(isState);
    if (runId === this.#runId) {
      if (this.#forwarded === "another run")
        throw new ProtocolError(
          "An earlier run was replayed too slowly to be told from the answer.",
        );
      this.#forwarded = "the requested run";
      this.#release();
    } else if (this.#forwarded === "nothing") {
      this.#waiting ??= [];
      clearTimeout(this.#waitTimer);
      this.#waitTimer = setTimeout(() => {
        try {
          this.#release();
        } catch (error) {
          this.#settleOver.reject(error);
        }
      }, SETTLE_MS);
    }
  }

  #release(): void {
    clearTimeout(this.#waitTimer);
    const events = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const event of events) this.push(event);
  }
}
