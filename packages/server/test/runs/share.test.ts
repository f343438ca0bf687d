import { describe, expect, it } from "vitest";
import { memoryRunStore } from "../../src/index.ts";
import { storeFor } from "../../src/runs/share.ts";
import { until } from "../support/replicas.ts";
import { describeRedis, describeStores } from "../support/stores.ts";

const LONG = 600_000;
const SHARES = { maxUserCharacters: 1_000_000, maxTenantCharacters: 2_000_000 };
const TENTH = "x".repeat(100_000);

/** One user's writes. Each is about a tenth of the user's share, unless `text` is given. */
function userOf(store, user, tenant = "acme") {
  const own = storeFor(store, user, tenant);
  const finished = (run, text = TENTH) =>
    own.append(`frames:${user}:${run}`, { first: 1, frames: [text] }, LONG);
  return {
    own,
    finished,
    async live(run, text) {
      await own.set(`lease:${user}:${run}`, "1", LONG);
      await finished(run, text);
    },
    approval: (thread, text = TENTH, ttlMs = LONG) =>
      own.swap(`approvals:${user}:${thread}`, undefined, text, ttlMs),
    hasApproval: async (thread) => (await own.get(`approvals:${user}:${thread}`)) !== undefined,
    hasRun: async (run) => (await own.read(`frames:${user}:${run}`, 0)).length > 0,
  };
}

const range = (length) => Array.from({ length }, (_, index) => index);

async function kept(count, has) {
  const found = await Promise.all(range(count).map(has));
  return range(count).filter((index) => found[index]);
}

/** Writes until the store refuses, and returns how many writes it took. */
async function fill(write, refusal) {
  for (let count = 0; count < 10_000; count++) {
    try {
      await write(count);
    } catch (error) {
      expect(error).toMatchObject({ status: 429, message: expect.stringContaining(refusal) });
      return count;
    }
  }
  throw new Error("Nothing was refused.");
}

async function bystander(store, tenant) {
  const user = userOf(store, "bystander", tenant);
  await user.approval("open", "small");
  await user.live("live", "small");
  await user.finished("done", "small");
  return async () => {
    const held = [user.hasApproval("open"), user.hasRun("live"), user.hasRun("done")];
    expect(await Promise.all(held)).toEqual([true, true, true]);
    expect(await user.approval("next", "small")).toBe(true);
  };
}

it("names the owner in each write to a team's own store", async () => {
  class OwnStore {
    #owners = [];
    set = (_key, _value, _ttlMs, owner) => this.#owners.push(owner);
    swap = (_key, _expected, _value, _ttlMs, owner) => this.#owners.push(owner);
    append = (_key, _batch, _ttlMs, owner) => this.#owners.push(owner);
    get() {
      return this.#owners;
    }
  }
  const store = storeFor(new OwnStore(), "ann", "acme");
  await store.set("k", "1", 1);
  await store.swap("k", "1", "2", 1);
  await store.append("log", { first: 1, frames: ["a"] }, 1);
  expect(await store.get("k")).toEqual(Array(3).fill({ userKey: "ann", tenantKey: "acme" }));
  expect(store.epoch).toBeUndefined();
});

describeStores((newStore) => {
  it("drops a user's own oldest finished frames, and nothing else", async () => {
    const store = newStore(SHARES);
    const expectUntouched = await bystander(store, "acme");
    const heavy = userOf(store, "heavy");
    await heavy.approval("open");
    await heavy.live("live");
    for (const run of range(50)) await heavy.finished(run);
    const runs = await kept(50, heavy.hasRun);
    expect(runs.length).toBeGreaterThanOrEqual(4);
    expect(runs.length).toBeLessThanOrEqual(6);
    expect(runs).toEqual(range(50).slice(-runs.length));
    expect([await heavy.hasApproval("open"), await heavy.hasRun("live")]).toEqual([true, true]);
    await expectUntouched();
  });

  it("refuses frames past the share, and still takes an approval", async () => {
    const user = userOf(newStore(SHARES), "ann");
    const count = await fill(user.live, "This user's share");
    expect(count).toBeGreaterThanOrEqual(7);
    expect(await kept(count + 1, user.hasRun)).toEqual(range(count));
    expect(await user.approval("open", "x".repeat(50_000))).toBe(true);
  });

  it("refuses one more of thousands of threads, keeps them all, and takes a decision and a Stop", async () => {
    const store = newStore(SHARES);
    const expectUntouched = await bystander(store, "acme");
    const user = userOf(store, "ann");
    for (const run of range(5)) await user.finished(run);
    const text = "x".repeat(300);
    const count = await fill((thread) => user.approval(thread, text), "This user's share");
    expect(count).toBeGreaterThan(2000);
    expect(await kept(count + 1, user.hasApproval)).toEqual(range(count));
    expect(await kept(5, user.hasRun)).toEqual([]);
    expect(await user.own.swap("approvals:ann:0", text, text.repeat(10), LONG)).toBe(true);
    await user.own.set("stop:ann:0", "1", LONG);
    await expectUntouched();
  });

  it("drops nothing for a write that could never fit", async () => {
    const user = userOf(newStore(SHARES), "ann");
    await user.finished("small");
    await expect(user.live("huge", TENTH.repeat(11))).rejects.toThrow("This user's share");
    expect(await user.hasRun("small")).toBe(true);
  });

  it("counts a log as it grows", async () => {
    const { own } = userOf(newStore(SHARES), "ann");
    const frames = ["x".repeat(10_000)];
    const append = (index) => own.append("frames:long", { first: index + 1, frames }, LONG);
    const count = await fill(append, "This user's share");
    expect(count).toBeGreaterThanOrEqual(80);
    expect(count).toBeLessThanOrEqual(87);
  });

  it("takes room from the largest users of a full tenant", async () => {
    const store = newStore(SHARES);
    const expectUntouched = await bystander(store, "acme");
    const users = range(6).map((index) => userOf(store, `user${index}`));
    for (const user of users) for (const run of range(6)) await user.finished(run);
    const runs = await Promise.all(users.map((user) => kept(6, user.hasRun)));
    expect(runs.flat().length).toBeLessThanOrEqual(17);
    for (const ofUser of runs) expect(ofUser).toContain(5);
    await expectUntouched();
  });

  it("refuses a tenant whose many users have filled its share, and no other", async () => {
    const store = newStore(SHARES);
    const expectUntouched = await bystander(store, "globex");
    const count = await fill((index) => userOf(store, `user${index}`).approval(0), "This tenant's");
    expect(count).toBe(18);
    await expectUntouched();
  });

  it("takes writes that race for the same room", async () => {
    const user = userOf(newStore(SHARES), "ann");
    for (const run of range(7)) await user.finished(run);
    await Promise.all(range(6).map((run) => user.live(`live${run}`)));
    expect(await kept(6, (run) => user.hasRun(`live${run}`))).toEqual(range(6));
  });

  it("refuses a share that is not above 0", () => {
    expect(() => newStore({ maxUserCharacters: Number.NaN })).toThrow("maxUserCharacters must be");
  });
});

describe("a full memory store", () => {
  it("takes room from the largest tenant, although each of its users holds little", async () => {
    const store = memoryRunStore({ maxCharacters: 2_000_000, maxTenantCharacters: 2_000_000 });
    const lone = userOf(store, "lone", "globex");
    for (const run of range(3)) await lone.finished(run);
    const crowd = range(100).map((index) => userOf(store, `user${index}`));
    for (const user of crowd) await user.finished(0);
    expect(await kept(3, lone.hasRun)).toEqual(range(3));
    expect((await kept(100, (index) => crowd[index].hasRun(0))).length).toBeLessThanOrEqual(14);
  });
});

describeRedis("the ledger in Redis", (redis) => {
  it("gives back the room of keys that have expired", async () => {
    const user = userOf(redis.newStore(SHARES), "ann");
    await user.approval("lasting", "small");
    await Promise.all(range(400).map((thread) => user.approval(thread, "x".repeat(2000), 1000)));
    await until(async () => expect(await kept(400, user.hasApproval)).toEqual([]));
    expect(await user.approval("large", TENTH.repeat(9))).toBe(true);
  });

  it.each(["entries", "expiries", "users"])(
    "locks nobody out once Redis evicts its %s",
    async (part) => {
      const user = userOf(redis.newStore({ ...SHARES, prefix: `${part}:` }), "ann");
      await fill(user.approval, "This user's share");
      expect(await redis.client.del(`${part}:share:{acme}:${part}`)).toBe(1);
      expect(await user.approval("next")).toBe(true);
    },
  );

  it("costs one command for a log of many small batches", async () => {
    const { own } = userOf(redis.newStore(), "ann");
    await redis.client.configResetStat();
    for (const index of range(50))
      await own.append("frames:run", { first: index + 1, frames: ["x".repeat(100)] }, LONG);
    expect(await redis.client.info("commandstats")).toContain("cmdstat_eval:calls=51,");
  });
});
