import { formatPath } from "@mi-wire/contract";
import { defineRule } from "../../rule.ts";
import { run } from "../../samples.ts";

export default defineRule({
  id: "sse/non-finite-number",
  severity: "error",
  summary: "A frame holds NaN or Infinity.",
  why: "Python writes these for gaps in a dataframe, but they are not JSON, so a browser cannot parse the frame.",
  hint: "Send null for a gap. pandas: df.astype(object).where(df.notna(), None), and json.dumps(…, allow_nan=False) to catch the rest. .NET: map double.NaN to null.",
  examples: () => ({
    bad: run('{"type":"STATE_SNAPSHOT","snapshot":{"spend":NaN}}'),
    good: run({ type: "STATE_SNAPSHOT", snapshot: { spend: null } }),
  }),
  create: (report) => ({
    syntax(fault) {
      if (fault.kind !== "non-finite") return;
      const { token, path, offset } = fault;
      report({
        message: `${token} at ${formatPath(path)} is not JSON. Send null.`,
        path,
        offset,
        cause: String(path.at(-1)),
      });
    },
  }),
});
