import { z } from "zod";

// These wrap AG-UI's shapes, whose refinements are each restated as a `not` keyword.
const ENVELOPES = ["event", "request", "agUiEvent", "agUiRequest"];

function runsCode({ _zod: { def } }: z.core.$ZodType): boolean {
  return (
    def.type === "pipe" ||
    (def.checks ?? []).some(({ _zod }) => ["custom", "overwrite"].includes(_zod.def.check))
  );
}

/** The payloads with a zod rule that JSON Schema omits. Neither the diff nor an SDK sees such a rule. */
export function unseenChecks(schemas: Record<string, z.ZodType>): string[] {
  return Object.entries(schemas).flatMap(([name, schema]) => {
    if (ENVELOPES.includes(name)) return [];
    let isUnseen = false;
    z.toJSONSchema(schema, {
      io: "input",
      override({ zodSchema }) {
        isUnseen ||= runsCode(zodSchema);
      },
    });
    return isUnseen
      ? `The ${name} payload has a refinement or transform, which only zod would enforce. Use a bound or a pattern, or write a lint rule.`
      : [];
  });
}
