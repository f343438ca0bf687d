export interface ExchangeListener {
  /** No response came. */
  failed(error: unknown): void;
  opened(response: Response): void;
  text(chunk: string): void;
  /** The body is over. A connection that breaks is a body that ends early. */
  ended(): void;
}

/** One request and its response. Returns what drops it, after which the listener hears nothing. */
export function exchange(
  send: (signal: AbortSignal) => Promise<Response>,
  listener: ExchangeListener,
): () => void {
  const controller = new AbortController();
  const decoder = new TextDecoder();
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let isOver = false;

  // An application's own `fetch` may ignore the signal.
  const cancel = (): void => void reader?.cancel().catch(() => {});

  async function read(): Promise<void> {
    let response: Response;
    try {
      response = await send(controller.signal);
      reader = response.body?.getReader();
    } catch (error) {
      return isOver ? undefined : listener.failed(error);
    }
    if (isOver) return cancel();
    listener.opened(response);
    while (reader && !isOver) {
      let chunk: ReadableStreamReadResult<Uint8Array>;
      try {
        chunk = await reader.read();
      } catch {
        break;
      }
      if (isOver || chunk.done) break;
      listener.text(decoder.decode(chunk.value, { stream: true }));
    }
    if (isOver) return;
    isOver = true;
    listener.ended();
  }

  read();
  return () => {
    if (isOver) return;
    isOver = true;
    controller.abort();
    cancel();
  };
}
