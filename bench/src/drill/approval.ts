import { equal } from "node:assert/strict";
import { restoreThread, type ScreenApproval, saveThread, type Turn } from "@mi-wire/client";
import type { Deployment } from "./deployment.ts";
import { newUser } from "./user.ts";

/** Opens an approval in a new tab and approves it there. Gives the last turn, and the card's state. */
export type Approve = (
  replica: number,
) => Promise<Turn & { card: ScreenApproval["state"] | undefined }>;

export async function raiseApproval(deployment: Deployment, orderId: string): Promise<Approve> {
  const user = newUser(deployment, { route: [0] });
  const { status, approvals } = await user.ask({ orderId });
  equal(status, "awaiting_approval");
  const saved = saveThread(user);
  return async (replica) => {
    const tab = newUser(deployment, { route: [replica] }, restoreThread(saved));
    await tab.approve(`${approvals[0]?.id}`);
    return { ...tab.turn(), card: tab.getSnapshot().turns[0]?.approvals[0]?.state };
  };
}
