import { onTestFinished } from "vitest";
import { listen } from "../src/listen.ts";

export const user = { tenantId: "acme", userId: "user-1" };

export function closing(server) {
  onTestFinished(server.close);
  return server;
}

export const urlOf = async (listener) => closing(await listen(listener)).url;
