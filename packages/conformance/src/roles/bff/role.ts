import { z } from "zod";
import type { Role } from "../../role.ts";
import { vectorFields } from "../../vector.ts";
import { startAgent } from "./agent.ts";
import { Exchange } from "./exchange.ts";
import { judgeExchanges } from "./judge.ts";
import { loopbackUrl } from "./loopback.ts";
import { createScheduler } from "./scheduler.ts";
import { SETUP } from "./setup.ts";

const schema = z.strictObject({
  ...vectorFields("bff"),
  exchanges: z.array(Exchange).min(1).describe("Requests in one thread, each after the last."),
});
export type BffVector = z.infer<typeof schema>;

export type ServeInput = typeof SETUP & { agentUrl: string };

const ServeResult = z.object({ url: z.string() });
export type ServeResult = z.infer<typeof ServeResult>;

export const role: Role<BffVector> = {
  schema,
  concurrency: 8,
  async open(ask) {
    const agent = await startAgent();
    try {
      const { url } = await ask("serve", { agentUrl: agent.url, ...SETUP }, ServeResult);
      const bff = loopbackUrl(url);
      const schedule = createScheduler();
      return {
        judge({ exchanges }) {
          // All vectors share one agent, so none may run beside one that takes it down.
          const alone = exchanges.some((exchange) => exchange.agent?.down);
          return schedule(() => judgeExchanges(exchanges, bff, agent), { alone });
        },
        close: async () => agent.close(),
      };
    } catch (error) {
      agent.close();
      throw error;
    }
  },
};
