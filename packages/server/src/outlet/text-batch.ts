import type { AgUiEvent } from "@mi-wire/contract";

/** Joins the sentences that are released together into one delta. */
export class TextBatch {
  readonly #send: (event: AgUiEvent) => void;
  #messageId = "";
  #delta = "";

  constructor(send: (event: AgUiEvent) => void) {
    this.#send = send;
  }

  add(messageId: string, text: string): void {
    if (messageId !== this.#messageId) this.flush();
    this.#messageId = messageId;
    this.#delta += text;
  }

  /** Sends an event behind the text so far. */
  send(event: AgUiEvent): void {
    this.flush();
    this.#send(event);
  }

  flush(): void {
    const delta = this.#delta;
    this.#delta = "";
    if (delta) this.#send({ type: "TEXT_MESSAGE_CONTENT", messageId: this.#messageId, delta });
  }
}
