import { createServer } from "node:http";
import { createHandler, type Handler, relay } from "@mi-wire/server";
import { toNodeListener } from "@mi-wire/server/node";
import { listen } from "./loopback.ts";
import type { ServeInput, ServeResult } from "./role.ts";

export function handlerFor({ agentUrl, sessions, ...options }: ServeInput): Handler {
  return createHandler({
    ...options,
    authenticate: ({ headers }) => sessions.find(({ cookie }) => cookie === headers.get("cookie")),
    agent: relay({
      url: agentUrl,
      headers: ({ tenantId, userId }) => ({ "x-tenant-id": tenantId, "x-user-id": userId }),
    }),
    log() {},
  });
}

/** Nobody tells an adapter that the run is over, so its server must not keep the process alive. */
export async function host(handler: Handler): Promise<ServeResult> {
  const server = createServer(toNodeListener(handler)).on("connection", (socket) => socket.unref());
  const url = await listen(server);
  server.unref();
  return { url };
}

export async function serve(input: ServeInput): Promise<ServeResult> {
  return host(handlerFor(input));
}
