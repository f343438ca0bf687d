import { z } from "zod";

type Rewrite = (rebuilt: z.ZodType, original: z.ZodType) => z.ZodType;

/** Returns a function that copies a schema from its leaves up, passing each node to `rewrite`. */
export function schemaRewriter(rewrite: Rewrite): (schema: z.ZodType) => z.ZodType {
  const copies = new Map<z.core.$ZodType, z.ZodType>();

  function withDerivedChildren(schema: z.ZodType): z.ZodType {
    if (schema instanceof z.ZodObject) {
      const fields = Object.entries(schema.shape).map(([key, field]) => [key, derive(field)]);
      return schema.clone({ ...schema.def, shape: Object.fromEntries(fields) });
    }
    if (schema instanceof z.ZodArray) {
      return schema.clone({ ...schema.def, element: derive(schema.element) });
    }
    if (schema instanceof z.ZodUnion) {
      return schema.clone({ ...schema.def, options: schema.options.map(derive) });
    }
    if (schema instanceof z.ZodTuple) {
      const { items, rest } = schema.def;
      return schema.clone({ ...schema.def, items: items.map(derive), rest: rest && derive(rest) });
    }
    if (schema instanceof z.ZodRecord) {
      return schema.clone({ ...schema.def, valueType: derive(schema.valueType) });
    }
    if (schema instanceof z.ZodNullable) return derive(schema.def.innerType).nullable();
    if (schema instanceof z.ZodLazy) return z.lazy(() => derive(schema.unwrap()));
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
      return derive(schema.def.innerType).optional();
    }
    return schema;
  }

  function derive(node: z.core.$ZodType): z.ZodType {
    const known = copies.get(node);
    if (known) return known;
    const schema = node as z.ZodType;
    const { parent } = schema._zod;
    // `.describe()` clones a schema. The clone of a named schema must still refer to it by `$ref`.
    const isDescribedClone =
      parent?._zod.def === schema._zod.def && z.globalRegistry.get(parent)?.id;
    const bare = isDescribedClone ? derive(parent) : rewrite(withDerivedChildren(schema), schema);
    const meta = schema.meta();
    const copy = bare !== schema && (meta?.id || meta?.description) ? bare.meta(meta) : bare;
    copies.set(node, copy);
    return copy;
  }

  return derive;
}
