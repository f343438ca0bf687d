// The code under test. Only what release 0.1.0 exports is needed, so any checkout since then will do.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Client from "../../packages/client/src/index.ts";
import type * as Server from "../../packages/server/src/index.ts";

export type Product = typeof Client & typeof Server;

/** Release 0.1.0 has no `canRetry`. This is when its docs say to offer Retry. */
function canRetryInFirstRelease({ turns }: Client.Screen): boolean {
  const { status, error } = turns.at(-1) ?? {};
  return status === "stopped" || status === "incomplete" || error?.retryable === true;
}

/** Loads the sources of a checkout in which `pnpm install` has run. The default is this one. */
export async function loadProduct(checkout = join(import.meta.dirname, "../..")): Promise<Product> {
  const load = (name: string) =>
    import(pathToFileURL(resolve(checkout, "packages", name, "src/index.ts")).href);
  return { canRetry: canRetryInFirstRelease, ...(await load("client")), ...(await load("server")) };
}
