import { useLayoutEffect, useState } from "preact/hooks";

/** The latest outcome of `work`. The one before stays until it is there, and a failure is thrown. */
export function useAsync<Value>(work: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setOutcome({ value }),
      (error) => isWanted && setOutcome({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  if (outcome.error) throw outcome.error;
  return outcome.value;
}
