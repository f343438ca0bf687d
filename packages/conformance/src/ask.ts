import { z } from "zod";
import type { Connection } from "./connection.ts";
import { within } from "./deadline.ts";
import { AdapterError } from "./errors.ts";
import { parseAs } from "./json-file.ts";
import { Mismatch } from "./match.ts";
import type { Ask } from "./role.ts";
import { VERSION } from "./select.ts";
import { ROLES } from "./vector.ts";

const Hello = z.object({
  roles: z.array(z.enum(ROLES)).min(1),
  capabilities: z.array(z.string()).nullish(),
  contractVersion: z.string().regex(VERSION).nullish(),
});

// The first answer waits for a runtime to start, or a compiler.
const START_FACTOR = 3;

function askInTime(
  connection: Connection,
  timeoutMs: number,
  op: string,
  input: object,
): Promise<unknown> {
  const message = `The adapter did not answer "${op}" within ${timeoutMs / 1000} s. Does it flush standard output after each line?`;
  return within(timeoutMs, connection.ask(op, input), () => new AdapterError(message));
}

/** What the adapter says of itself. */
export async function greet(
  connection: Connection,
  timeoutMs: number,
): Promise<z.infer<typeof Hello>> {
  const greeting = await askInTime(connection, timeoutMs * START_FACTOR, "hello", {}).catch(
    (cause) => {
      throw new AdapterError(cause.message, { cause });
    },
  );
  return parseAs(Hello, greeting, 'The adapter\'s answer to "hello" is wrong');
}

export function createAsk(connection: Connection, timeoutMs: number): Ask {
  return async (op, input, shape) => {
    const result = await askInTime(connection, timeoutMs, op, input);
    const parsed = shape.safeParse(result);
    if (!parsed.success)
      throw new Mismatch(
        `The adapter's result for "${op}" has the wrong shape:\n${z.prettifyError(parsed.error)}`,
      );
    return parsed.data;
  };
}
