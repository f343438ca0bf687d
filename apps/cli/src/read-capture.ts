import {
  type CapturedResponse,
  collectResponses,
  createCaptureReader,
  UnreadableError,
} from "@mi-wire/lint/internal";
import { LimitError } from "@mi-wire/stream";
import { chunksOf, nameOf } from "./input.ts";
import { reasonFor, UsageError } from "./usage-error.ts";

/** A capture is held in memory. */
const MAX_MIB = 256;

/** Reads a file, or `-`, in any format that `lint` reads. What is no capture is a `UsageError`. */
export async function readCapture(path: string): Promise<CapturedResponse[]> {
  const name = nameOf(path);
  const responses: CapturedResponse[] = [];
  const reader = createCaptureReader(collectResponses(responses));
  let size = 0;
  try {
    for await (const chunk of chunksOf(path)) {
      size += chunk.length;
      if (size > MAX_MIB * 2 ** 20) throw new UsageError(`${name}: It is over ${MAX_MIB} MiB.`);
      reader.push(chunk);
    }
    reader.end();
  } catch (error) {
    throw toUsageError(error, name);
  }
  if (responses.length === 0) {
    throw new UsageError(`${name}: This is a request, and holds no response.`);
  }
  return responses;
}

function toUsageError(error: unknown, name: string): unknown {
  if (error instanceof LimitError) return new UsageError(`${name}: ${error.message}`);
  if (error instanceof UnreadableError) {
    const place = error.line ? `${name}:${error.line}` : name;
    return new UsageError(`${place}: ${error.message} ${error.hint}`);
  }
  const isFileError = (error as NodeJS.ErrnoException).syscall !== undefined;
  return isFileError ? new UsageError(`Cannot read ${name}: ${reasonFor(error)}.`) : error;
}
