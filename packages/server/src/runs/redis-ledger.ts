// What each tenant and user holds in Redis. A tenant's ledger is four keys with one hash tag, so in
// a Cluster they share a slot. Its scripts never touch the keys that it counts.
//
//   entries   hash        "<user> <key>" to "<size> <time of first write>", and "total" to their sum
//   expiries  sorted set  "<user> <key>", by the time at which the key is gone
//   users     sorted set  "<user>", by what the user holds
//   logs      sorted set  "<user> <time of first write> <key>", in the order of the text
import type { SendCommand } from "./redis-commands.ts";
import type { Owner } from "./store.ts";

export interface Charge {
  key: string;
  /** The key's whole size, so a charge that is repeated counts once. */
  size: number;
  ttlMs: number;
  isLog: boolean;
  /** How much of each limit may be filled if the key is new, and if it is not. */
  fill: { ifNew: number; ifKnown: number };
}

/** A charge that was not made, and the room that it lacks. */
export interface Shortfall {
  scope: "user" | "tenant";
  size: number;
}

export interface LedgerLog {
  key: string;
  size: number;
}

export interface Ledger {
  charge(owner: Owner, charge: Charge): Promise<Shortfall | undefined>;
  release(owner: Owner, keys: string[]): Promise<void>;
  /** A page of the user's logs, oldest first. */
  logsOf(owner: Owner, offset: number): Promise<LedgerLog[]>;
  /** The users of the owner's tenant who hold most, largest first. */
  largestUsers(owner: Owner): Promise<string[]>;
}

const KEY_NAMES = ["entries", "expiries", "users", "logs"];
const LOGS_PER_PAGE = 64;
const LARGEST_USERS = 32;

const PRELUDE = `local entries, expiries, users, logs = unpack(KEYS)
local function entryOf(id)
  local size, since = string.match(redis.call("HGET", entries, id) or "", "(%d+) (%d+)")
  return tonumber(size), since
end
local function count(user, growth)
  if growth == 0 then return end
  redis.call("HINCRBY", entries, "total", growth)
  if tonumber(redis.call("ZINCRBY", users, growth, user)) <= 0 then redis.call("ZREM", users, user) end
end
local function release(id)
  redis.call("ZREM", expiries, id)
  local size, since = entryOf(id)
  if not size then return end
  local user, key = string.match(id, "(%S+) (.*)")
  redis.call("HDEL", entries, id)
  redis.call("ZREM", logs, user .. " " .. since .. " " .. key)
  count(user, -size)
end
`;

// Expired keys are released a page at a time, so that no call holds Redis up. A charge that lacks
// room while more of them wait answers "again". If Redis has evicted a part of the ledger, it starts
// afresh, because what is left could never be released.
const CHARGE = `${PRELUDE}
local user, key, size, ttl, isLog, fillIfNew, fillIfKnown, userLimit, tenantLimit = unpack(ARGV)
if redis.call("EXISTS", entries, expiries, users) < 3 then redis.call("DEL", unpack(KEYS)) end
local now = redis.call("TIME")
local nowMs = now[1] * 1000 + math.floor(now[2] / 1000)
local expired = redis.call("ZRANGEBYSCORE", expiries, 0, nowMs, "LIMIT", 0, 100)
for _, id in ipairs(expired) do release(id) end

local id = user .. " " .. key
local knownSize, since = entryOf(id)
local growth = size - (knownSize or 0)
local fill = knownSize and fillIfKnown or fillIfNew
local userLacks = (redis.call("ZSCORE", users, user) or 0) + growth - userLimit * fill
local tenantLacks = (redis.call("HGET", entries, "total") or 0) + growth - tenantLimit * fill
if growth > 0 and math.max(userLacks, tenantLacks) > 0 then
  if #expired == 100 then return {"again"} end
  if userLacks > 0 then return {"user", math.ceil(userLacks)} end
  return {"tenant", math.ceil(tenantLacks)}
end

since = since or string.format("%d%06d", now[1], now[2])
redis.call("HSET", entries, id, size .. " " .. since)
redis.call("ZADD", expiries, nowMs + ttl, id)
if isLog == "true" then redis.call("ZADD", logs, 0, user .. " " .. since .. " " .. key) end
count(user, growth)
local keepMs = math.max(ttl, redis.call("PTTL", entries))
for _, name in ipairs(KEYS) do redis.call("PEXPIRE", name, keepMs) end
return {"charged"}`;

const RELEASE = `${PRELUDE}
for _, id in ipairs(ARGV) do release(id) end`;

// "!" is the character after the space, so the range holds exactly this user's logs.
const LOGS_OF = `${PRELUDE}
local user, offset, limit = unpack(ARGV)
local page = {}
for _, log in ipairs(redis.call("ZRANGEBYLEX", logs, "[" .. user .. " ", "(" .. user .. "!", "LIMIT", offset, limit)) do
  local key = string.match(log, "%S+ %d+ (.*)")
  local size = entryOf(user .. " " .. key)
  if size then table.insert(page, {key, size}) else redis.call("ZREM", logs, log) end
end
return page`;

export function redisLedger(
  send: SendCommand,
  prefix: string,
  limits: { user: number; tenant: number },
): Ledger {
  const keyOf = ({ tenantKey }: Owner, name: string): string =>
    `${prefix}share:{${tenantKey}}:${name}`;

  function runScript(script: string, owner: Owner, ...args: (string | number)[]): Promise<unknown> {
    const keys = KEY_NAMES.map((name) => keyOf(owner, name));
    return send(keyOf(owner, "entries"), "EVAL", script, keys.length, ...keys, ...args);
  }

  return {
    async charge(owner, { key, size, ttlMs, isLog, fill }) {
      const entry = [owner.userKey, key, Math.ceil(size), Math.ceil(ttlMs), String(isLog)];
      const room = [fill.ifNew, fill.ifKnown, limits.user, limits.tenant];
      for (;;) {
        const reply = await runScript(CHARGE, owner, ...entry, ...room);
        const [result, lacks] = reply as ["charged" | "again" | Shortfall["scope"], number];
        if (result === "charged") return undefined;
        if (result !== "again") return { scope: result, size: lacks };
      }
    },
    async release(owner, keys) {
      await runScript(RELEASE, owner, ...keys.map((key) => `${owner.userKey} ${key}`));
    },
    async logsOf(owner, offset) {
      const page = await runScript(LOGS_OF, owner, owner.userKey, offset, LOGS_PER_PAGE);
      return (page as [string, number][]).map(([key, size]) => ({ key, size }));
    },
    async largestUsers(owner) {
      const key = keyOf(owner, "users");
      return (await send(key, "ZREVRANGE", key, 0, LARGEST_USERS - 1)) as string[];
    },
  };
}
