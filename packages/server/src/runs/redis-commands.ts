// Sends commands through any kind of client from the `redis` package, version 5 or 6.

interface CommandOptions {
  typeMapping?: Record<never, never>;
  abortSignal?: AbortSignal;
}

/** From `createClient`. */
interface PlainClient {
  readonly isReady: boolean;
  sendCommand(command: string[], options?: CommandOptions): Promise<unknown>;
}

/** From `createSentinel`. */
interface SentinelClient {
  readonly isReady: boolean;
  getMasterNode(): unknown;
  sendCommand(
    mayUseReplica: boolean,
    command: string[],
    options?: CommandOptions,
  ): Promise<unknown>;
}

/** From `createCluster`. */
interface ClusterClient {
  getSlotMaster(slot: number): unknown;
  sendCommand(
    key: string,
    mayUseReplica: boolean,
    command: string[],
    options?: CommandOptions,
  ): Promise<unknown>;
}

/** The part of a client from the `redis` package that the store uses. */
export type RedisClient = PlainClient | SentinelClient | ClusterClient;

export const isCluster = (client: RedisClient): client is ClusterClient =>
  "getSlotMaster" in client;

export const isSentinel = (client: RedisClient): client is SentinelClient =>
  "getMasterNode" in client;

/** Sends a command to the primary that holds `key`. In a Cluster it may touch no other key. */
export type SendCommand = (key: string, ...command: (string | number)[]) => Promise<unknown>;

/** Replies come as strings, even if the client is set up to give Buffers. */
const PLAIN_REPLIES: CommandOptions = { typeMapping: {} };

function withinTime<Reply>(
  reply: Promise<Reply>,
  timeoutMs: number,
  onTimeout: () => void,
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error(`Redis did not answer within ${timeoutMs} ms.`));
      onTimeout();
    }, timeoutMs);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** With one primary, commands fail at once while it is down or an earlier one is overdue. */
function sendToOnePrimary(client: PlainClient | SentinelClient, timeoutMs: number): SendCommand {
  let overdueCommands = 0;
  return async (_key, ...parts) => {
    // The client would queue the command until Redis is back, and then run it late.
    if (!client.isReady || overdueCommands > 0) throw new Error("Redis cannot be reached.");
    const command = parts.map(String);
    const reply = isSentinel(client)
      ? client.sendCommand(false, command, PLAIN_REPLIES)
      : client.sendCommand(command, PLAIN_REPLIES);
    return withinTime(reply, timeoutMs, () => {
      overdueCommands++;
      const onAnswer = (): number => overdueCommands--;
      reply.then(onAnswer, onAnswer);
    });
  };
}

/** One silent node must not fail the keys of the others, so each command waits for itself. */
function sendToCluster(client: ClusterClient, timeoutMs: number): SendCommand {
  return async (key, ...parts) => {
    const controller = new AbortController();
    const options = { ...PLAIN_REPLIES, abortSignal: controller.signal };
    const reply = client.sendCommand(key, false, parts.map(String), options);
    // Aborting takes an unsent command out of the client's queue, so that it does not run late.
    return withinTime(reply, timeoutMs, () => controller.abort());
  };
}

/** A command that timed out after it was sent may still be applied. */
export const commandSender = (client: RedisClient, timeoutMs: number): SendCommand =>
  isCluster(client) ? sendToCluster(client, timeoutMs) : sendToOnePrimary(client, timeoutMs);
