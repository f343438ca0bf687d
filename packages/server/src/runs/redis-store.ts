import { BATCHES_PER_READ, checkFormat, FORMAT_VERSION, lastIdOf, type RunStore } from "./store.ts";

/** The part of a client from the `redis` package that the store uses. */
export interface RedisClient {
  readonly isReady: boolean;
  sendCommand(command: string[]): Promise<unknown>;
}

export interface RedisStoreOptions {
  /** Put in front of every key. The default is `mi-wire:`. */
  prefix?: string;
  /** How long Redis may take over a command. The default is 2 s. */
  timeoutMs?: number;
}

const SWAP = `if (redis.call("GET", KEYS[1]) or "") ~= ARGV[1] then return 0 end
redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[3]) return 1`;

// An entry's id is that of its last frame, so Redis itself refuses a batch that it already has.
const APPEND = `local added = redis.pcall("XADD", KEYS[1], ARGV[1], "v", ARGV[2], "first", ARGV[3], "frames", ARGV[4])
if type(added) == "table" and not string.find(added.err, "equal or smaller") then return added end
return redis.call("PEXPIRE", KEYS[1], ARGV[5])`;

type StreamEntry = [id: string, fields: string[]];

/** A store for any number of replicas, with each run's frames in a Redis Stream. */
export function redisRunStore(
  client: RedisClient,
  { prefix = "mi-wire:", timeoutMs = 2000 }: RedisStoreOptions = {},
): RunStore {
  let overdueCommands = 0;

  function send(...command: (string | number)[]): Promise<unknown> {
    // The client would queue the command until Redis is back, and then run it late.
    if (!client.isReady || overdueCommands > 0)
      return Promise.reject(new Error("Redis cannot be reached."));
    return new Promise((resolve, reject) => {
      const reply = client.sendCommand(command.map(String));
      const timer = setTimeout(() => {
        overdueCommands++;
        const answered = (): number => overdueCommands--;
        reply.then(answered, answered);
        reject(new Error(`Redis did not answer within ${timeoutMs} ms.`));
      }, timeoutMs);
      reply.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  return {
    get: async (key) => ((await send("GET", prefix + key)) as string | null) ?? undefined,
    async set(key, value, ttlMs) {
      await send("SET", prefix + key, value, "PX", Math.ceil(ttlMs));
    },
    swap: async (key, expected, value, ttlMs) =>
      (await send("EVAL", SWAP, 1, prefix + key, expected ?? "", value, Math.ceil(ttlMs))) === 1,
    async append(key, batch, ttlMs) {
      await send(
        "EVAL",
        APPEND,
        1,
        prefix + key,
        `${lastIdOf(batch)}-0`,
        FORMAT_VERSION,
        batch.first,
        batch.frames.join("\n"),
        Math.ceil(ttlMs),
      );
    },
    async read(key, after) {
      const entries = (await send(
        "XRANGE",
        prefix + key,
        after + 1,
        "+",
        "COUNT",
        BATCHES_PER_READ,
      )) as StreamEntry[];
      return entries.map(([, fields]) => {
        // Names and values alternate, in the order in which APPEND wrote them.
        const [, version, , first, , frames = ""] = fields;
        checkFormat(Number(version));
        return { first: Number(first), frames: frames.split("\n") };
      });
    },
  };
}
