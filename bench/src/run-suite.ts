// Measures the suite that its argument names, and sends the results to its parent.
import type { Result } from "./harness.ts";

const suite: { measure(): Promise<Result[]> } = await import(process.argv[2] as string);
process.send?.(await suite.measure(), () => process.exit());
