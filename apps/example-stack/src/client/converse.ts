import type { Screen, Thread } from "@mi-wire/client";

/** Asks a question, then asks for an action and approves it. */
export async function converse(thread: Thread): Promise<Screen> {
  await thread.send("Which orders are late?");
  await thread.send("Expedite the worst one.");
  for (const { id } of thread.getSnapshot().turns.at(-1)?.approvals ?? []) await thread.approve(id);
  return thread.getSnapshot();
}
