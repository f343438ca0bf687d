// The whole system: tabs, a network, two replicas of the real handler, their store and their agent.
import { ModelAgent } from "./agent.ts";
import type { Facts } from "./facts.ts";
import { checkScreen } from "./invariants.ts";
import { Network } from "./network.ts";
import type { Product } from "./product.ts";
import { createFaultyStore, type FaultyStore } from "./store.ts";
import { Tab } from "./tab.ts";
import type { VirtualTime } from "./virtual-time.ts";

export const LIMITS = {
  // Shorter than the defaults, because each 100 ms of a run costs a poll.
  graceMs: 1500,
  leaseMs: 1000,
  maxBodyBytes: 8192,
  approvalRetentionMs: 86_400_000,
};

const BUYER = { tenantId: "acme", userId: "buyer" };

export class World {
  readonly facts: Facts;
  readonly agent: ModelAgent;
  readonly store: FaultyStore;
  readonly network: Network;
  readonly tabs: Tab[];
  readonly #product: Product;
  readonly #time: VirtualTime;

  constructor(product: Product, facts: Facts, time: VirtualTime) {
    this.#product = product;
    this.#time = time;
    this.facts = facts;
    this.agent = new ModelAgent(facts);
    this.store = createFaultyStore(product, facts);
    const createReplica = () =>
      product.createHandler({
        ...LIMITS,
        authenticate: ({ headers }) => (headers.get("cookie") ? BUYER : undefined),
        agent: product.relay({ url: "http://agent.test/", fetch: this.agent.fetch }),
        store: this.store.store,
        log() {},
      });
    this.network = new Network(facts, [createReplica(), createReplica()]);
    this.tabs = [new Tab("A", product, facts, this.network)];
    facts.note?.(`agent    ${this.agent.habit}${this.agent.reusesIds ? ", and reuses ids" : ""}`);
  }

  openSecondTab(): void {
    this.facts.note?.("tab B    opens the thread that tab A saved");
    this.tabs.push(new Tab("B", this.#product, this.facts, this.network, this.tabs[0].saved()));
  }

  /** Lets time pass. A tab checks its screen at each change, but the facts change too. */
  async pass(ms: number): Promise<void> {
    await this.#time.pass(ms);
    for (const tab of this.tabs) checkScreen(this.facts, tab);
  }
}
