import { getRequestListener } from "@hono/node-server";
import { nativeAgent } from "./agent/native.ts";
import { todaysAgent } from "./agent/today.ts";
import { bff, type Mode } from "./bff/bff.ts";
import { Sessions } from "./bff/sessions.ts";
import { type Listening, listen } from "./listen.ts";

export interface Stack extends Listening {
  agentUrl: string;
  sessions: Sessions;
}

/** Starts an agent, and a BFF in front of it. `url` is the BFF's route. */
export async function startStack(mode: Mode): Promise<Stack> {
  // In production, both servers read this from their secret store.
  const secret = crypto.randomUUID();
  const sessions = new Sessions();
  const app = mode === "native" ? nativeAgent(secret) : todaysAgent(secret);
  const agent = await listen(getRequestListener(app.fetch));
  const front = await listen(bff(mode, agent.url, secret, sessions));
  return {
    url: `${front.url}/copilot`,
    agentUrl: agent.url,
    sessions,
    close() {
      front.close();
      agent.close();
    },
  };
}
