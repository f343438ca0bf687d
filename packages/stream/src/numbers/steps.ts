/** Long work that yields now and then, so that a server can let other work run. */
export type Steps<Result = void> = Generator<void, Result>;

/** Does all the steps that are left. */
export function finish<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
