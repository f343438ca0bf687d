import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const GRACE_MS = 1000;

export interface Program {
  child: ChildProcessWithoutNullStreams;
  /** Closes its input, and kills it if it has not exited a second later. */
  stop(): void;
}

/** Starts a program that does not outlive this process, and whose children do not outlive it. */
export function startProgram([program = "", ...args]: readonly string[]): Program {
  // In a group of its own, as an adapter is often a launcher with the real program beneath it.
  const child = spawn(program, args, { detached: process.platform !== "win32" });

  function kill(): void {
    process.off("exit", kill);
    for (const signal of SIGNALS) process.off(signal, forwardSignal);
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      child.kill("SIGKILL");
    }
  }

  // A terminal's Ctrl-C reaches only our own group.
  function forwardSignal(signal: NodeJS.Signals): void {
    kill();
    // Listening took away the signal's default, which is to end this process.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }

  process.on("exit", kill);
  for (const signal of SIGNALS) process.on(signal, forwardSignal);
  // A child that it left would hold the pipes open, and the crash would look like a hang.
  child.once("exit", kill).once("error", kill);

  return {
    child,
    stop() {
      child.stdin.end();
      // Pipes that a daemon has inherited would otherwise keep this process waiting.
      setTimeout(() => {
        if (child.exitCode === null && child.signalCode === null) kill();
        child.stdout.destroy();
        child.stderr.destroy();
      }, GRACE_MS).unref();
    },
  };
}
