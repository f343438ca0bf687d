// Between the tabs and the replicas. Each request goes to either replica, and takes a while each way.
import type { Handler } from "../../packages/server/src/index.ts";
import type { Facts, Run } from "./facts.ts";
import { Fault } from "./fault.ts";
import { Pipe } from "./pipe.ts";
import { sleep } from "./virtual-time.ts";

export const NETWORK_FAULTS = [
  "loses the request",
  "delays the request",
  "loses the response",
  "cuts the response",
  "carries no session cookie",
] as const;

export const LONGEST_LATENCY_MS = 40;

const fetchFailed = (): Error => new TypeError("Failed to fetch");

interface TabRequest {
  url: string | URL;
  init: RequestInit;
  run: Run;
  action: "start" | "attach" | "stop";
}

interface Connection {
  /** `keepalive`: the browser sends the request even if its page closes. */
  outlivesPage: boolean;
  cut(): void;
}

export class Network {
  readonly fault = new Fault<(typeof NETWORK_FAULTS)[number]>();
  readonly #facts: Facts;
  readonly #replicas: Handler[];
  /** Each open connection, and the page that made it. */
  readonly #connections = new Map<Connection, object>();

  constructor(facts: Facts, replicas: Handler[]) {
    this.#facts = facts;
    this.#replicas = replicas;
  }

  cutAll(): void {
    for (const connection of this.#connections.keys()) connection.cut();
  }

  closePage(page: object): void {
    for (const [connection, owner] of this.#connections)
      if (owner === page && !connection.outlivesPage) connection.cut();
  }

  fetch(page: object, { url, init, run, action }: TabRequest): Promise<Response> {
    return new Promise((respond, fail) => {
      const facts = this.#facts;
      const { random } = facts;
      const fault = this.fault.next();
      const latency = random.pick([1, 10, LONGEST_LATENCY_MS]);
      const label = `${action} of ${run.name}`;
      const toBrowser = new Pipe();
      const atServer = new AbortController();
      let fromServer: ReadableStreamDefaultReader<Uint8Array> | undefined;

      const cut = (): void => {
        if (!this.#connections.delete(connection)) return;
        fail(fetchFailed());
        toBrowser.fail(fetchFailed());
        setTimeout(() => {
          atServer.abort();
          fromServer?.cancel().catch(() => {});
        }, latency);
      };
      const connection = { outlivesPage: init.keepalive === true, cut };
      this.#connections.set(connection, page);
      init.signal?.addEventListener("abort", cut);

      const callReplica = async (): Promise<Response> => {
        const replica = random.below(this.#replicas.length);
        const { method, body } = init;
        const cookie = fault === "carries no session cookie" ? "" : "session=buyer";
        const headers = { ...init.headers, cookie };
        const request = new Request(url, { method, headers, body, signal: atServer.signal });
        const decisions = action === "start" ? run.decisions : [];
        for (const { approval, choice } of decisions) approval.reachedServer.add(choice);
        const response = await this.#replicas[replica](request);
        facts.note?.(
          `server   replica ${replica + 1} answers the ${label} with ${response.status}`,
        );
        if (action === "start" && run.decisions.length === 0) facts.questionTakenAt = Date.now();
        if (action === "stop" && response.status === 404) run.stopFoundNoRun = true;
        if (response.ok)
          for (const { approval, choice } of decisions) approval.accepted.add(choice);
        return response;
      };

      const forwardBody = async (): Promise<void> => {
        let bytesLeft = fault === "cuts the response" ? random.below(700) : Infinity;
        while (fromServer) {
          const { done, value } = await fromServer.read();
          if (done) break;
          toBrowser.write(value.length > bytesLeft ? value.subarray(0, bytesLeft) : value);
          bytesLeft -= value.length;
          // The browser reads what did arrive before it learns of the cut.
          if (bytesLeft < 0) return sleep(1).then(cut);
        }
        this.#connections.delete(connection);
        toBrowser.end();
      };

      const exchange = async (): Promise<void> => {
        if (fault) facts.note?.(`network  ${fault}: ${label}`);
        await sleep(fault === "delays the request" ? random.pick([300, 900, 2500]) : latency);
        if (fault === "loses the request") return cut();
        const response = await callReplica();
        fromServer = response.body?.getReader();
        if (atServer.signal.aborted) return fromServer?.cancel();
        await sleep(latency);
        if (fault === "loses the response") return cut();
        const { status, headers } = response;
        if (action !== "stop" && !atServer.signal.aborted && !fault) run.statusSeen = status;
        respond(toBrowser.asResponse(status, headers));
        await forwardBody();
      };
      exchange().catch((error) => facts.violate("nothing-throws", `${label}: ${error}`));
    });
  }
}
