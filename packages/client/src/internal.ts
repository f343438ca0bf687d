// For this repository's own apps: the command and the simulator. It may change in any release.
export { readSse } from "./fold/read-sse.ts";
export { responseError } from "./fold/response-error.ts";
