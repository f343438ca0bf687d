import { type ServerResponse, STATUS_CODES } from "node:http";

/** A request that the mock refuses, and why. */
export class Problem extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }
}

/** Answers as RFC 9457 says. */
export function sendProblem(response: ServerResponse, { status, message: detail }: Problem): void {
  response.writeHead(status, { "Content-Type": "application/problem+json" });
  response.end(JSON.stringify({ title: STATUS_CODES[status], status, detail }));
}
