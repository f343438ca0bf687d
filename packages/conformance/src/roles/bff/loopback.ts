import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv4 } from "node:net";
import { Mismatch } from "../../match.ts";

/** Starts a server on `port`, or on a free one, and returns its URL. */
export async function listen(server: Server, port = 0): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** The vectors send bad requests, which must never reach a deployed BFF by mistake. */
export function loopbackUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const host = url?.hostname ?? "";
  const isLoopback =
    host === "localhost" || host === "[::1]" || (isIPv4(host) && host.startsWith("127."));
  if (url?.protocol !== "http:" || !isLoopback)
    throw new Mismatch(`The BFF's URL must be http on loopback, and is ${JSON.stringify(text)}.`);
  return url;
}
