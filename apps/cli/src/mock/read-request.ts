import type { IncomingMessage } from "node:http";
import { describeFault, type RunInput } from "@mi-wire/contract";
import { agUiRequestFaults } from "@mi-wire/contract/faults";
import { isReadAgUiRequest } from "@mi-wire/contract/guards";
import { LIMITS, parseObject } from "@mi-wire/stream";
import { Problem } from "./problem.ts";

const MAX_BYTES = LIMITS.frameLength;
/** Every frame of text repeats the run's id. */
const MAX_ID_LENGTH = 1024;

export async function readRequest(request: IncomingMessage): Promise<RunInput> {
  const input = parseObject(await readBody(request));
  if (!input) throw new Problem(400, "The body must be a RunAgentInput, as a JSON object.");
  if (!isReadAgUiRequest(input)) {
    const fault = agUiRequestFaults(input).find(({ kind }) => kind !== "unknown-key");
    const cause = fault ? ` ${describeFault(fault)}` : "";
    throw new Problem(400, `The body is not a RunAgentInput.${cause}`);
  }
  if (Math.max(input.threadId.length, input.runId.length) > MAX_ID_LENGTH) {
    throw new Problem(400, `threadId and runId may have up to ${MAX_ID_LENGTH} characters.`);
  }
  return input;
}

/** Past the limit it refuses at once, and discards the rest so that the client can read why. */
function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BYTES) chunks.push(chunk);
      else reject(new Problem(413, `The body may have up to ${MAX_BYTES / 2 ** 20} MiB.`));
    });
    request.on("end", () => resolve(new TextDecoder().decode(Buffer.concat(chunks))));
    request.on("error", () => reject(new Problem(400, "The body was cut short.")));
  });
}
