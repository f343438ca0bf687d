import { subscribe } from "node:diagnostics_channel";
import { HttpAgent } from "@ag-ui/client";
import { createThread } from "@mi-wire/client";
import { expect, it, vi } from "vitest";
import { MODES } from "../src/bff/bff.ts";
import { converse } from "../src/client/converse.ts";
import { draw } from "../src/client/draw.ts";
import { startStack } from "../src/stack.ts";
import { closing, user } from "./support.ts";

const hosts = new Set();
subscribe("undici:request:create", ({ request }) => hosts.add(new URL(request.origin).hostname));
subscribe("http.client.request.start", ({ request }) => hosts.add(request.host));

// The runtime reads these as it loads.
vi.stubEnv("COPILOTKIT_TELEMETRY_DISABLED", "true");
vi.stubEnv("DO_NOT_TRACK", "1");
const { CopilotRuntime, createCopilotRuntimeHandler } = await import("@copilotkit/runtime/v2");

it.each(MODES)("CopilotKit's runtime carries the %s conversation unchanged", async (mode) => {
  const { url, sessions } = closing(await startStack(mode));
  const headers = { cookie: sessions.signIn(user) };
  const runtime = new CopilotRuntime({ agents: { default: new HttpAgent({ url, headers }) } });
  const handler = createCopilotRuntimeHandler({ runtime, basePath: "/api" });
  const through = await converse(
    createThread({
      url: "http://127.0.0.1/api/agent/default/run",
      fetch: (...args) => handler(new Request(...args)),
    }),
  );
  expect(draw(through)).toBe(draw(await converse(createThread({ url, headers }))));
  expect(through.turns.at(-1).text).toBe("Done. PO-7731 goes by air.");
  expect([...hosts]).toEqual(["127.0.0.1"]);
});
