import type { Agent, Identity } from "../agent.ts";
import { type RunOptions, runAgent, safeLog } from "../run-agent.ts";
import { checkOrigin, corsHeaders } from "./origin.ts";
import { Problem } from "./problem.ts";
import { readRequest } from "./read-request.ts";
import { createSseBody, SSE_HEADERS } from "./sse-body.ts";
import { type AllowList, trustedInput } from "./trust.ts";

export interface HandlerOptions<Who extends Identity = Identity> extends RunOptions {
  /** The only source of tenant and user. Read the session, not the body. Return nothing for a 401. */
  authenticate(request: Request): Who | null | undefined | Promise<Who | null | undefined>;
  agent: Agent<NoInfer<Who>>;
  allow?: AllowList;
  /** Other origins whose pages may call this route with the user's cookie, as `https://host`. */
  allowedOrigins?: string[];
  /** The default is 8 MiB. */
  maxBodyBytes?: number;
  /** The longest silence on the wire. The default is 10 s. */
  heartbeatMs?: number;
}

export type Handler = (request: Request) => Promise<Response>;

const isId = (id: unknown): boolean => typeof id === "string" && id !== "";

/** The copilot's route: one POST in, one run out. */
export function createHandler<Who extends Identity>(options: HandlerOptions<Who>): Handler {
  const {
    authenticate,
    agent,
    allow = {},
    allowedOrigins = [],
    maxBodyBytes = 8 * 1024 * 1024,
    heartbeatMs = 10_000,
    timeoutMs,
  } = options;
  if (typeof authenticate !== "function") {
    throw new TypeError(
      "createHandler needs authenticate(request), the only source of tenant and user.",
    );
  }
  for (const [name, value] of Object.entries({ maxBodyBytes, heartbeatMs, timeoutMs })) {
    if (value !== undefined && !(value > 0))
      throw new RangeError(`${name} must be above 0, and is ${value}.`);
  }
  const log = safeLog(options.log);

  async function identify(request: Request): Promise<Who> {
    const identity = await authenticate(request);
    if (!identity) throw new Problem(401, "Unauthorized", "Sign in first.");
    // With a missing id, every such user would share one set of threads.
    if (!isId(identity.tenantId) || !isId(identity.userId)) {
      throw new TypeError(
        "authenticate must return tenantId and userId, as strings that are not empty.",
      );
    }
    return identity;
  }

  async function respond(request: Request, headers: Headers): Promise<Response> {
    checkOrigin(request, allowedOrigins);
    if (request.method === "OPTIONS") return new Response(null, { status: 204, headers });
    if (request.method !== "POST")
      throw new Problem(405, "Method Not Allowed", "Start a run with POST.");
    const identity = await identify(request);
    const sent = await readRequest(request, maxBodyBytes);
    const input = await trustedInput(sent, identity, allow);

    const gone = new AbortController();
    const [body, wire] = createSseBody(heartbeatMs, () => gone.abort());
    if (request.signal.aborted) gone.abort();
    const leave = (): void => gone.abort();
    request.signal.addEventListener("abort", leave);
    // Naming the request here keeps it alive: once it is collected, its signal no longer fires.
    runAgent(agent, { input, identity, signal: gone.signal }, wire, {
      threadId: sent.threadId,
      log,
      timeoutMs,
    }).then(() => request.signal.removeEventListener("abort", leave));
    for (const [name, value] of Object.entries(SSE_HEADERS)) headers.set(name, value);
    return new Response(body, { headers });
  }

  return async (request) => {
    const headers = corsHeaders(request, allowedOrigins);
    try {
      return await respond(request, headers);
    } catch (error) {
      if (error instanceof Problem) return error.toResponse(headers);
      log({ kind: "error", runId: "", error });
      return new Problem(500, "Internal Server Error", "The run could not be started.").toResponse(
        headers,
      );
    }
  };
}
