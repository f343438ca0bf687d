import { z } from "zod";
import type { Role } from "../role.ts";
import type { RoleName } from "../vector.ts";
import { role as bff } from "./bff/role.ts";
import { role as consumer } from "./consumer/role.ts";
import { role as payload } from "./payload/role.ts";
import { role as producer } from "./producer/role.ts";
import { role as stream } from "./stream/role.ts";

export const roles: Record<RoleName, Role> = { payload, stream, consumer, producer, bff };

/** The schema of a file of vectors. */
export const VectorFile: z.ZodType = z.strictObject({
  $comment: z.string().optional(),
  $schema: z.string().optional(),
  placeholderOnly: z
    .literal(true)
    .optional()
    .describe("These vectors apply only while the dashboard's shapes are the placeholder's."),
  vectors: z.array(z.union(Object.values(roles).map(({ schema }) => schema))),
});
