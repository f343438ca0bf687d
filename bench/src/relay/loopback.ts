import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

/** Listens on a free port, with room for every stream to connect at once. Returns the URL. */
export async function listenOnLoopback(server: Server): Promise<string> {
  await once(server.listen({ host: "127.0.0.1", port: 0, backlog: 2048 }), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
