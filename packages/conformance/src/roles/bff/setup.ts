import type { Browser } from "./exchange.ts";

const sessions = {
  user: { cookie: "session=cookie-of-user", tenantId: "north", userId: "buyer" },
  colleague: { cookie: "session=cookie-of-colleague", tenantId: "north", userId: "planner" },
  // User ids are unique within a tenant only.
  "other-tenant": { cookie: "session=cookie-of-other-tenant", tenantId: "south", userId: "buyer" },
};

/** How the BFF is to be configured. */
export const SETUP = {
  sessions: Object.values(sessions),
  allow: {
    tools: [{ name: "open_page", description: "Opens a page.", parameters: { type: "object" } }],
    state: ["view"],
    forwardedProps: ["locale"],
  },
  heartbeatMs: 100,
  graceMs: 1000,
  maxBodyBytes: 16_384,
};

export function cookieHeader(session: Browser["session"] = "user"): Record<string, string> {
  if (session === "none") return {};
  return { cookie: session === "unknown" ? "session=unknown" : sessions[session].cookie };
}
