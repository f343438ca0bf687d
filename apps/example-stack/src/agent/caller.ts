import { createHash, timingSafeEqual } from "node:crypto";
import type { Identity } from "@mi-wire/server";

// Digests have one length, which timingSafeEqual needs.
const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The user that the BFF vouches for. Without the shared secret, the headers mean nothing. */
export function callerOf({ headers }: Request, secret: string): Identity | undefined {
  const given = headers.get("authorization") ?? "";
  const tenantId = headers.get("x-tenant-id");
  const userId = headers.get("x-user-id");
  const isBff = timingSafeEqual(digest(given), digest(`Bearer ${secret}`));
  return isBff && tenantId && userId ? { tenantId, userId } : undefined;
}
