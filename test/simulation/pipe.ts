/** The body of a response, as its sender sees it. */
export class Pipe {
  #controller: ReadableStreamDefaultController<Uint8Array>;
  #isOpen = true;
  readonly #stream = new ReadableStream<Uint8Array>({
    start: (controller) => {
      this.#controller = controller;
    },
    cancel: () => {
      this.#isOpen = false;
    },
  });

  write(bytes: Uint8Array): void {
    if (this.#isOpen) this.#controller.enqueue(bytes);
  }

  end(): void {
    if (this.#isOpen) this.#controller.close();
    this.#isOpen = false;
  }

  fail(error: unknown): void {
    if (this.#isOpen) this.#controller.error(error);
    this.#isOpen = false;
  }

  asResponse(status: number, headers: HeadersInit): Response {
    return new Response(status === 204 ? null : this.#stream, { status, headers });
  }
}
