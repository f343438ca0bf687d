// A browser tab: the real client, and a user who can press only what the screen offers.
import type { SavedThread, ScreenApproval, Thread, Turn } from "../../packages/client/src/index.ts";
import type { Approval, Choice, Facts } from "./facts.ts";
import { checkScreen } from "./invariants.ts";
import type { Network } from "./network.ts";
import type { Product } from "./product.ts";

/** A tenth of the default, like the server's times, because waiting costs polls. */
const REATTACH_MS = 3000;

function describeTurn({ status, stop, error }: Turn): string {
  const failure = error && `(${error.code}, ${error.retryable ? "retryable" : "final"})`;
  return [status, stop && `(stop ${stop})`, failure].filter(Boolean).join(" ");
}

function describeCard({ params, state, choice, outcome }: ScreenApproval): string {
  const details = [choice && `(chose ${choice})`, outcome && `(outcome ${outcome})`];
  return [params?.order, state, ...details].filter(Boolean).join(" ");
}

export class Tab {
  readonly name: string;
  /** Calls of the thread's methods whose promises have not settled. */
  pendingCalls = new Set<Promise<void>>();
  readonly #product: Product;
  readonly #facts: Facts;
  readonly #network: Network;
  #thread: Thread;
  #page: { isOpen: boolean };
  #lastDescription = "";

  constructor(name: string, product: Product, facts: Facts, network: Network, saved?: SavedThread) {
    this.name = name;
    this.#product = product;
    this.#facts = facts;
    this.#network = network;
    this.#open(saved);
  }

  get turns(): Turn[] {
    return this.#thread.getSnapshot().turns;
  }

  get lastTurn(): Turn | undefined {
    return this.turns.at(-1);
  }

  get cards(): ScreenApproval[] {
    return this.turns.flatMap(({ approvals }) => approvals);
  }

  get isStreaming(): boolean {
    return this.lastTurn?.status === "streaming";
  }

  get offersRetry(): boolean {
    return this.#product.canRetry(this.#thread.getSnapshot());
  }

  approvalOf(card: ScreenApproval): Approval {
    return this.#facts.approvals.get(card.params.order as string);
  }

  ask(question: string): void {
    this.#note(`asks "${question.slice(0, 30)}"`);
    const current = this.isStreaming && this.#facts.run(this.lastTurn.runId);
    if (current && current.decisions.length === 0) current.userStopped = true;
    this.#track(this.#thread.send(question));
  }

  decide(card: ScreenApproval, choice: Choice, comment?: string): void {
    const method = choice === "approved" ? "approve" : "reject";
    this.#note(`${method}s ${card.params.order}${comment ? `, with "${comment}"` : ""}`);
    const current = this.isStreaming && this.#facts.run(this.lastTurn.runId);
    if (current && current.decisions.length === 0) current.userStopped = true;
    this.approvalOf(card).clicked.add(choice);
    this.#track(this.#thread[method](card.id, comment));
  }

  stop(): void {
    this.#note("presses Stop");
    this.#facts.run(this.lastTurn.runId).userStopped = true;
    this.#thread.stop();
  }

  retry(): void {
    this.#note("presses Retry");
    this.#track(this.#thread.retry());
  }

  /** The thread as another page would find it in the browser's storage. */
  saved(): SavedThread {
    return this.#product.restoreThread(this.#product.saveThread(this.#thread));
  }

  reload(): void {
    this.#note("reloads");
    const saved = this.saved();
    this.#page.isOpen = false;
    this.#network.closePage(this.#page);
    this.pendingCalls = new Set();
    this.#open(saved);
  }

  #open(saved: SavedThread | undefined): void {
    const page = { isOpen: true };
    this.#page = page;
    this.#thread = this.#product.createThread({
      ...saved,
      url: "http://copilot.test/",
      reattachMs: REATTACH_MS,
      // The thread of a closed page cannot be destroyed, so it is left waiting.
      fetch: (url, init) => (page.isOpen ? this.#fetch(url, init) : new Promise(() => {})),
    });
    this.#thread.subscribe(() => page.isOpen && this.#changed());
    this.#changed();
  }

  #fetch(url: string | URL, init: RequestInit): Promise<Response> {
    const request = JSON.parse(init.body as string);
    const run = this.#facts.run(request.runId);
    if (request.resume) {
      run.decisions = request.resume
        .filter(({ status }) => status === "resolved")
        .map(({ interruptId, payload }) => ({
          approval: this.approvalOf(this.cards.findLast(({ id }) => id === interruptId)),
          choice: payload.approved ? "approved" : "rejected",
        }));
    }
    const action = init.headers["mi-run"];
    return this.#network.fetch(this.#page, { url, init, run, action });
  }

  #track(call: Promise<void>): void {
    const { pendingCalls } = this;
    pendingCalls.add(call);
    call
      .catch((error) => this.#facts.violate("nothing-throws", `tab ${this.name}: ${error}`))
      .finally(() => pendingCalls.delete(call));
  }

  #changed(): void {
    if (this.#facts.note && this.lastTurn) {
      const turn = `${this.#facts.run(this.lastTurn.runId).name} ${describeTurn(this.lastTurn)}`;
      const description = [turn, ...this.cards.map(describeCard)].join("; ");
      if (description !== this.#lastDescription) this.#note(`  shows ${description}`);
      this.#lastDescription = description;
    }
    checkScreen(this.#facts, this);
  }

  #note(line: string): void {
    this.#facts.note?.(`tab ${this.name}    ${line}`);
  }
}
