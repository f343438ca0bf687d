// Names the primary that holds a key, so that an approval is decided only where it was recorded.
//
// `run_id` is drawn at random each time a server starts. `master_replid` is drawn again each time it
// becomes a primary, which covers one that was demoted and promoted with no restart.
import { isCluster, type RedisClient, type SendCommand } from "./redis-commands.ts";

// INFO has no key, so only a script makes a Cluster run it on the node that holds one. Elsewhere it
// is sent as it is, because a service may forbid in scripts what it allows outside them.
const INFO_AT_KEY = `return redis.call("INFO")`;

const unreadable = (reason: string, cause?: unknown): Error =>
  new Error(`Approvals need INFO, to tell whether Redis has restarted or failed over. ${reason}`, {
    cause,
  });

export async function readEpoch(
  client: RedisClient,
  send: SendCommand,
  key: string,
): Promise<string> {
  const command = isCluster(client) ? ["EVAL", INFO_AT_KEY, 1, key] : ["INFO"];
  const info = await send(key, ...command).catch((error: Error) => {
    throw unreadable(`It failed: ${error.message}`, error);
  });

  function field(name: string): string {
    const value = new RegExp(`^${name}:(\\w+)`, "m").exec(String(info))?.[1];
    if (value === undefined) throw unreadable(`Its reply has no ${name}.`);
    return value;
  }

  if (field("role") !== "master") throw unreadable("It came from a replica, not the primary.");
  return `${field("run_id")}:${field("master_replid")}`;
}
