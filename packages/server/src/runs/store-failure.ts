import type { AgUiEvent } from "@mi-wire/contract";

/** Ends a run that the store has failed. The message is ours, so it may go on the wire. */
export const storeFailure = (message: string): AgUiEvent => ({
  type: "RUN_ERROR",
  message,
  code: "upstream_unavailable",
});
