import { once } from "node:events";
import { getRequestListener } from "@hono/node-server";
import { createThread } from "@mi-wire/client";
import { createHandler, emitter, relay } from "@mi-wire/server";
import { toNodeListener } from "@mi-wire/server/node";
import compression from "compression";
import express from "express";
import { Hono } from "hono";
import { describe, expect, it, vi } from "vitest";
import { urlOf, user } from "./support.ts";

const inExpress =
  (...middleware) =>
  (handler) =>
    express().post("/", ...middleware, toNodeListener(handler));

const FRAMEWORKS = {
  Hono: (handler) => getRequestListener(new Hono().post("/", ({ req }) => handler(req.raw)).fetch),
  Express: inExpress(),
  "Express with express.json()": inExpress(express.json()),
  "Express with compression": inExpress(compression({ threshold: 0 })),
};

describe.each(Object.entries(FRAMEWORKS))("%s", (_name, mount) => {
  const serve = (agent, options) =>
    urlOf(mount(createHandler({ authenticate: () => user, agent, ...options })));

  /** Both BFF and agent run in the framework. Resolves once the first words are on screen. */
  async function startTurn(goOn) {
    const agent = emitter(async (run) => {
      run.intent({ intent: "general_question" });
      await run.say(`You said: ${run.question}`);
      await goOn(run);
    });
    const thread = createThread({ url: await serve(relay({ url: await serve(agent) })) });
    const ended = thread.send("Grüße");
    const turn = () => thread.getSnapshot().turns[0];
    await vi.waitFor(() => expect(turn().text).toBe("You said: Grüße"), 10_000);
    return { thread, ended, turn };
  }

  it("delivers words while the run is still open", async () => {
    const gate = Promise.withResolvers();
    const { ended, turn } = await startTurn(() => gate.promise);
    expect(turn().status).toBe("streaming");
    gate.resolve();
    await ended;
    expect(turn().status).toBe("finished");
  });

  it("passes Stop through the BFF to the agent", async () => {
    let signal = null;
    const { thread } = await startTurn((run) => {
      ({ signal } = run);
      return once(signal, "abort");
    });
    expect(signal.aborted).toBe(false);
    thread.stop();
    await vi.waitFor(() => expect(signal.aborted).toBe(true), 10_000);
  });

  it("refuses an oversized body with a problem", async () => {
    const { status, headers } = await fetch(await serve(vi.fn(), { maxBodyBytes: 100 }), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ padding: "x".repeat(500) }),
    });
    expect([status, headers.get("content-type")]).toEqual([413, "application/problem+json"]);
  });
});
