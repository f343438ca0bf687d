import type { z } from "zod";
import type { Vector } from "./vector.ts";

/** Sends the adapter one operation, and returns its result once that has the given shape. */
export type Ask = <Result>(op: string, input: object, shape: z.ZodType<Result>) => Promise<Result>;

export interface Judge<Each> {
  /** Returns if the vector passes, and throws `Mismatch` if it does not. */
  judge(vector: Each): Promise<void>;
  close?(): Promise<void>;
}

export interface Role<Each extends Vector = Vector> {
  schema: z.ZodType<Each>;
  /** How many vectors may be judged at once. The default is 1. */
  concurrency?: number;
  /** Called once, ahead of the role's first vector. The adapter never sees an expectation. */
  open(ask: Ask): Judge<Each> | Promise<Judge<Each>>;
}
