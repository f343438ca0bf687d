import type { IncomingMessage, ServerResponse } from "node:http";
import { Problem } from "./problem.ts";

const LOOPBACK_ORIGIN = /^https?:\/\/(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;

/** Lets in pages served from this machine, with their cookies. A replay may hold real answers. */
export function allowLoopbackOrigin({ headers }: IncomingMessage, response: ServerResponse): void {
  response.setHeader("Vary", "Origin");
  if (headers.origin === undefined) return;
  if (!LOOPBACK_ORIGIN.test(headers.origin)) {
    throw new Problem(403, "The mock answers only pages on localhost, 127.0.0.1 or [::1].");
  }
  response.setHeader("Access-Control-Allow-Origin", headers.origin);
  response.setHeader("Access-Control-Allow-Credentials", "true");
}

export function answerPreflight({ headers }: IncomingMessage, response: ServerResponse): void {
  response.writeHead(204, {
    "Access-Control-Allow-Methods": "POST",
    // With credentials, "*" is no wildcard.
    "Access-Control-Allow-Headers": headers["access-control-request-headers"] ?? "content-type",
  });
  response.end();
}
