// Two replicas of the real BFF in front of an agent, with faults that a test can switch on.
import { once } from "node:events";
import { createServer } from "node:http";
import { createHandler, emitter, memoryRunStore, relay } from "@mi-wire/server";
import { toNodeListener } from "@mi-wire/server/node";

async function listen(server, port = 0) {
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server.address().port;
}

const unreachable = () => Promise.reject(new Error("The store is down."));
const DEAD_STORE = Object.fromEntries(
  ["get", "set", "swap", "append", "read"].map((method) => [method, unreachable]),
);

export async function startBackend() {
  const common = { authenticate: () => ({ tenantId: "north", userId: "buyer" }), log() {} };
  const backend = {
    origin: "",
    allowedOrigins: [],
    /** The orders that the agent has expedited. */
    actions: [],
    agentCalls: 0,
    /** `beforeBff`, `beforeAgent` and `beforeResponse` are promises that hold a request up. */
    faults: {},
    stopAgent: () => agentServer.close().closeAllConnections(),
    startAgent: () => listen(agentServer, agentPort),
    close() {
      backend.stopAgent();
      bffServer.close().closeAllConnections();
    },
  };

  async function answer(run) {
    backend.agentCalls++;
    await backend.faults.beforeAgent;
    if (run.decisions.length > 0) {
      for (const { approved, params } of run.decisions)
        if (approved) backend.actions.push(params.order);
      if (backend.faults.failAfterActing) throw new Error("The receipt could not be written.");
      return run.say("Done.");
    }
    const orders = run.question.match(/PO-\w+/g) ?? [];
    run.intent({ intent: orders.length > 0 ? "action_request" : "general_question" });
    if (orders.length === 0) return run.say("Hello.");
    run.askApproval(
      ...orders.map((order) => ({
        action: "expedite_order",
        params: { order },
        message: `Send ${order} by air?`,
      })),
    );
  }

  const agent = createHandler({ ...common, agent: emitter(answer), behindBff: true });
  // Without pooled connections, an agent that has stopped refuses the very next request.
  const agentServer = createServer((request, response) => {
    response.setHeader("connection", "close");
    toNodeListener(agent)(request, response);
  });
  const agentPort = await listen(agentServer);

  const [healthy, cutOffFromStore] = [memoryRunStore(), DEAD_STORE].map((store) =>
    createHandler({
      ...common,
      store,
      agent: relay({ url: `http://127.0.0.1:${agentPort}` }),
      allowedOrigins: backend.allowedOrigins,
      maxBodyBytes: 4000,
    }),
  );
  const bffServer = createServer(
    toNodeListener(async (request) => {
      await backend.faults.beforeBff;
      const response = await (backend.faults.storeDown ? cutOffFromStore : healthy)(request);
      await backend.faults.beforeResponse;
      return response;
    }),
  );
  backend.origin = `http://127.0.0.1:${await listen(bffServer)}`;
  return backend;
}
