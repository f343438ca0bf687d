export const EXIT = { passed: 0, faultsFound: 1, couldNotRun: 2 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** What each file in `commands/` exports. */
export interface Command {
  help: string;
  run(args: string[]): ExitCode | Promise<ExitCode>;
}
