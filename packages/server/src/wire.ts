import type { AgUiEvent } from "@mi-wire/contract";

export interface RunIds {
  threadId: string;
  runId: string;
}

/** Where a run's events go. */
export interface Wire {
  /** Throws, with nothing written, if the event cannot be serialised. */
  write(event: AgUiEvent): void;
  /** Follows the terminal event. */
  close(): void;
  /** A promise while the reader is behind. It also settles when the reader has gone. */
  ready(): Promise<void> | undefined;
}
