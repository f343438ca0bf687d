import type { Identity } from "@mi-wire/server";
import { parse } from "hono/utils/cookie";

/** Stands for your own sign-in and session store. */
export class Sessions {
  readonly #users = new Map<string | undefined, Identity>();

  /** Returns the cookie that the browser would hold. */
  signIn(identity: Identity): string {
    const id = crypto.randomUUID();
    this.#users.set(id, identity);
    return `session=${id}`;
  }

  userOf({ headers }: Request): Identity | undefined {
    return this.#users.get(parse(headers.get("cookie") ?? "", "session").session);
  }
}
