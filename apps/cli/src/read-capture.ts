import { type CapturedResponse, collectResponses, createCaptureReader } from "@mi-wire/lint";
import { chunksOf, nameOf } from "./input.ts";
import { reasonFor, UsageError } from "./usage-error.ts";

/** A capture is held in memory, and each response must fit in one string. */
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
    throw explained(error as Error, name);
  }
  if (responses.length === 0) {
    throw new UsageError(`${name}: This is a request, and holds no response.`);
  }
  return responses;
}

function explained(
  error: Error & { hint?: string; line?: number; syscall?: string },
  name: string,
): Error {
  if (error.syscall) return new UsageError(`Cannot read ${name}: ${reasonFor(error)}.`);
  if (error.name !== "UnreadableError" && error.name !== "LimitError") return error;
  const place = error.name === "UnreadableError" && error.line ? `${name}:${error.line}` : name;
  return new UsageError(`${place}: ${error.message} ${error.hint ?? ""}`.trimEnd());
}
