// Holds one conversation in each mode, or in those that are named, and prints the screen.
import { createThread } from "@mi-wire/client";
import { MODES, type Mode } from "./bff/bff.ts";
import { converse } from "./client/converse.ts";
import { draw } from "./client/draw.ts";
import { startStack } from "./stack.ts";

const isMode = (name: string): name is Mode => MODES.some((mode) => mode === name);
const named = process.argv.slice(2);
if (!named.every(isMode)) {
  console.error(`Name a mode (${MODES.join(", ")}), or none for both.`);
  process.exit(2);
}

for (const mode of named.length > 0 ? named : MODES) {
  const { url, sessions, close } = await startStack(mode);
  const cookie = sessions.signIn({ tenantId: "acme", userId: "user-1" });
  const screen = await converse(createThread({ url, headers: { cookie } }));
  close();
  console.log(`== ${mode} ==\n${draw(screen)}\n`);
  if (screen.turns.some(({ status }) => status !== "finished")) process.exitCode = 1;
}
