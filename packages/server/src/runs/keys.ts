// The keys of the run store. They are part of its format.
//
// A thread key is scoped to tenant and user. A run key is a thread key and a random id, because the
// browser chooses `runId`, and several requests can be given the same run.

export const newRunKey = (threadKey: string): string => `${threadKey}:${crypto.randomUUID()}`;

/** Holds the key of the run that a request was given. */
export const runIdKey = (threadKey: string, runId: string): string => `name:${threadKey}:${runId}`;

export const approvalsKey = (threadKey: string): string => `approvals:${threadKey}`;

export const framesKey = (runKey: string): string => `frames:${runKey}`;

/** Exists while the replica that runs the agent is alive, and the run is not yet saved whole. */
export const leaseKey = (runKey: string): string => `lease:${runKey}`;

/** Exists while a reattached client is reading. */
export const watchedKey = (runKey: string): string => `watched:${runKey}`;

/** Exists once a client has asked to stop the run. */
export const stopKey = (runKey: string): string => `stop:${runKey}`;

/** Says whether a run that is over was `stopped`, or `ended` by itself. */
export const endedKey = (runKey: string): string => `ended:${runKey}`;
