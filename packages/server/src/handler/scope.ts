import type { Identity } from "../agent.ts";
import type { Owner } from "../runs/store.ts";

/** The opaque keys under which a request's data is kept. */
export interface Scope extends Owner {
  threadKey: string;
}

/** Shaped as a UUID, because some agent frameworks demand one as a thread's id. */
async function keyOf(...ids: string[]): Promise<string> {
  const scoped = new TextEncoder().encode(JSON.stringify(ids));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", scoped), 0, 16);
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // The two fixed digits are the UUID's version (8, custom) and variant.
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20)}`;
}

export async function scopeOf({ tenantId, userId }: Identity, threadId: string): Promise<Scope> {
  const [tenantKey, userKey, threadKey] = await Promise.all([
    keyOf(tenantId),
    keyOf(tenantId, userId),
    keyOf(tenantId, userId, threadId),
  ]);
  return { tenantKey, userKey, threadKey };
}
