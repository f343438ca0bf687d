import { defineCollection } from "astro:content";
import { docsSchema } from "@astrojs/starlight/schema";
import type { Vector } from "@mi-wire/conformance";
import { roleOf } from "@mi-wire/conformance/internal";
import { z } from "astro/zod";
import { allVectors, docsLoader } from "./load/loader.ts";

export const collections = {
  docs: defineCollection({ loader: docsLoader, schema: docsSchema() }),
  vectors: defineCollection({
    loader: () => allVectors().map((vector) => ({ id: vector.id, role: roleOf(vector), vector })),
    // Loading has checked each vector.
    schema: z.object({ role: z.string(), vector: z.custom<Vector>() }),
  }),
};
