import { RUN_HEADER } from "@mi-wire/contract";
import type { FoldReply, FoldTurn } from "./role.ts";

/** Answers a client's requests from memory, as a vector's turns say, and keeps what it was sent. */
export class ScriptedServer {
  readonly requests: object[] = [];
  readonly followUps: object[] = [];
  #turn: FoldTurn | undefined;
  #starts: FoldReply[] = [];
  #attaches: FoldReply[] = [];
  #pressStop = (): void => {};
  #fallSilent = (): void => {};
  #closeBody = (): void => {};
  #answerHeldStop = (): void => {};

  /** Resolves if the turn leaves the client waiting for something that will never come. */
  play(turn: FoldTurn, pressStop: () => void): Promise<void> {
    this.#turn = turn;
    this.#starts = [turn, ...(turn.resends ?? [])];
    this.#attaches = [...(turn.attaches ?? [])];
    this.#pressStop = pressStop;
    return new Promise((resolve) => {
      this.#fallSilent = resolve;
    });
  }

  async respond(init: RequestInit): Promise<Response> {
    const headers = Object.fromEntries(new Headers(init.headers));
    const action = headers[RUN_HEADER];
    if (action === "attach" || action === "stop") this.followUps.push(headers);
    else this.requests.push(JSON.parse(init.body as string));

    if (this.#turn?.offline) throw new TypeError("There is no network.");
    if (action === "stop") return this.#answerStop();
    const reply = (action === "attach" ? this.#attaches : this.#starts).shift();
    return reply ? this.#stream(reply) : new Response(null, { status: 404 });
  }

  /** Answers a Stop that was left waiting, whose timeout would keep the process alive. */
  close(): void {
    this.#answerHeldStop();
  }

  async #answerStop(): Promise<Response> {
    switch (this.#turn?.stopAnswer) {
      case "ended":
        setTimeout(this.#closeBody);
        return new Response(null, { status: 204, headers: { [RUN_HEADER]: "ended" } });
      case "unavailable":
        return new Response(null, { status: 503 });
      case "none":
        this.#fallSilent();
        await new Promise<void>((resolve) => {
          this.#answerHeldStop = resolve;
        });
        return new Response(null, { status: 204 });
      default:
        return new Response(null, { status: 204 });
    }
  }

  #stream({ status, headers, chunks, end }: FoldReply): Response {
    const remaining = chunks.values();
    // With no buffer, `pull` finds nothing left only once the client has read every chunk.
    const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
      const { value } = remaining.next();
      if (value !== undefined) return controller.enqueue(Buffer.from(value, "base64"));
      if (end === "break") throw new TypeError("The connection broke.");
      if (end === "open") return this.#fallSilent();
      if (end === "stop") {
        await new Promise<void>((resolve) => {
          this.#closeBody = resolve;
          this.#pressStop();
        });
      }
      controller.close();
    };
    return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }), { status, headers });
  }
}
