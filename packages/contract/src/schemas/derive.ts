import { z } from "zod";

type Rewrite = (rebuilt: z.ZodType, original: z.ZodType) => z.ZodType;

/** `.describe()` clones a schema. The clone of a named schema must still refer to it by `$ref`. */
function namedOriginalOf({ _zod: { parent, def } }: z.core.$ZodType): z.core.$ZodType | undefined {
  if (parent?._zod.def !== def) return undefined;
  return z.globalRegistry.get(parent)?.id ? parent : namedOriginalOf(parent);
}

/** Returns a function that copies a schema from its leaves up, passing each node to `rewrite`. */
export function schemaRewriter(rewrite: Rewrite): (schema: z.ZodType) => z.ZodType {
  const copies = new Map<z.core.$ZodType, z.ZodType>();
  const inProgress = new Set<z.core.$ZodType>();

  function withDerivedChildren(schema: z.ZodType): z.ZodType {
    if (schema instanceof z.ZodObject) {
      const fields = Object.entries(schema.shape).map(([key, field]) => [key, derive(field)]);
      const catchall = schema.def.catchall && derive(schema.def.catchall);
      return schema.clone({ ...schema.def, shape: Object.fromEntries(fields), catchall });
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
    if (schema instanceof z.ZodReadonly) return derive(schema.def.innerType).readonly();
    if (schema instanceof z.ZodNonOptional) return derive(schema.def.innerType).nonoptional();
    // A copy fills in no default, so that reading a value never changes it.
    if (["optional", "default", "prefault"].includes(schema.def.type)) {
      return derive((schema as z.ZodOptional).def.innerType).optional();
    }
    return schema;
  }

  function derive(node: z.core.$ZodType): z.ZodType {
    const known = copies.get(node);
    if (known) return known;
    // An object that holds itself through a getter is reached again before its copy exists.
    if (inProgress.has(node)) return z.lazy(() => derive(node));
    const schema = node as z.ZodType;
    const named = namedOriginalOf(schema);
    if (!named) inProgress.add(node);
    const bare = named ? derive(named) : rewrite(withDerivedChildren(schema), schema);
    inProgress.delete(node);
    const meta = schema.meta();
    const copy = bare !== schema && (meta?.id || meta?.description) ? bare.meta(meta) : bare;
    copies.set(node, copy);
    return copy;
  }

  return derive;
}
