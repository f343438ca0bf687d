/**
 * The HTTP header by which a client opts in to runs that outlive their connection. A request says
 * `start`, `attach` or `stop`; a response says `resumable` when the server supports that.
 */
export const RUN_HEADER = "mi-run";
