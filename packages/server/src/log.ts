/** What must not go on the wire. Entries may hold customers' text. */
export type LogEntry = { runId: string } & (
  | { kind: "error"; error: unknown }
  | { kind: "withheld"; sentence: string }
);

export type Log = (entry: LogEntry) => void;
