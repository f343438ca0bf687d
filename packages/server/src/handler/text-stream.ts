/** Where a body's text goes. */
export interface TextSink {
  /** Answers whether it takes more before the next `pull`. */
  write(text: string): boolean;
  end(): void;
  fail(error: Error): void;
}

export interface TextSource {
  /** The reader wants more, in this sink. */
  pull(sink: TextSink): void;
  cancel(): void;
}

const sources = new WeakMap<ReadableStream, TextSource>();
const encoder = new TextEncoder();

/** A response body that reads from `source`. `sink` writes into it. */
export function textStream(source: TextSource): [body: ReadableStream<Uint8Array>, sink: TextSink] {
  let controller: ReadableStreamDefaultController<Uint8Array>;
  const sink: TextSink = {
    write(text) {
      controller.enqueue(encoder.encode(text));
      return false;
    },
    end: () => controller.close(),
    fail: (error) => controller.error(error),
  };
  const body = new ReadableStream<Uint8Array>(
    {
      start(given) {
        controller = given;
      },
      pull: () => source.pull(sink),
      cancel: source.cancel,
    },
    { highWaterMark: 0 },
  );
  sources.set(body, source);
  return [body, sink];
}

/**
 * The source of a body that `textStream` made. A server that writes text can read that directly,
 * which spares each token its encoding and its trip through the stream.
 */
export const sourceOf = (body: ReadableStream): TextSource | undefined => sources.get(body);
