import { equal } from "node:assert/strict";
import { restoreThread, saveThread, type Turn } from "@mi-wire/client";
import type { Cluster } from "./cluster.ts";
import { newUser } from "./user.ts";

/** Raises an approval. Each call of the result opens it in a new tab, and approves it there. */
export async function raiseApproval(
  cluster: Cluster,
  orderId: string,
): Promise<(replica: number) => Promise<Turn>> {
  const user = newUser(cluster, { route: [0] });
  const { status, approvals } = await user.ask({ orderId });
  equal(status, "awaiting_approval");
  const saved = saveThread(user);
  return (replica) => {
    const tab = newUser(cluster, { route: [replica] }, restoreThread(saved));
    return tab.approve(`${approvals[0]?.id}`).then(tab.turn);
  };
}
