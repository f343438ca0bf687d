import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { allowLoopbackOrigin, answerPreflight } from "./cors.ts";
import { Problem, sendProblem } from "./problem.ts";
import { readRequest } from "./read-request.ts";
import type { Responder } from "./reply.ts";
import { type Pace, sendReply } from "./send-reply.ts";

/** `routes` holds a responder for each path. */
export function createMockServer(routes: Map<string, Responder>, pace: Pace): Server {
  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    allowLoopbackOrigin(request, response);
    // Every path passes the preflight, so that a page can read the refusal of a wrong one.
    if (request.method === "OPTIONS") return answerPreflight(request, response);
    const respond = routes.get(request.url?.split("?")[0] ?? "/");
    if (!respond) throw new Problem(404, `POST to one of: ${[...routes.keys()].join(", ")}.`);
    if (request.method !== "POST") {
      response.setHeader("Allow", "POST, OPTIONS");
      throw new Problem(405, "POST a RunAgentInput, as JSON.");
    }
    await sendReply(response, respond(await readRequest(request)), pace);
  }

  return createServer((request, response) => {
    handle(request, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else
        sendProblem(response, error instanceof Problem ? error : new Problem(500, error.message));
    });
  });
}
