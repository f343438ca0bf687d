import { CHARTS_KEY, formatPath, identityPaths, namesIdentity, type Path } from "@mi-wire/contract";
import { defineRule } from "../../rule.ts";
import { asked, intent, run } from "../../samples.ts";
import { quote } from "../../wording.ts";

/** A chart's rows may have any column, such as user_id, and select nobody. */
const isInChart = ([field, key, , part]: Path): boolean =>
  field === "forwardedProps" &&
  key === CHARTS_KEY &&
  (part === "widgetData" || part === "widgetSpec");

export default defineRule({
  id: "mi/identity-in-input",
  severity: "error",
  contractRule: 8,
  summary: "The request names a tenant or user.",
  why: "A browser can put anything in RunAgentInput. A server that reads identity from it lets one tenant read another's data.",
  hint: "Remove it: the BFF takes tenant and user from the session cookie. If it means someone else, name it for that, as in buyerId.",
  examples: () => ({
    bad: asked(run(intent), { forwardedProps: { tenant_id: "acme" } }),
    good: asked(run(intent), { state: { filters: { organization: "Halden Group" } } }),
  }),
  create: (report) => ({
    request({ messages, tools, resume, context = [], ...fields }) {
      const reportName = (name: unknown, path: Path): void =>
        report({
          message: `${quote(name)} names the caller's tenant or user, which the request must not carry.`,
          path,
          cause: formatPath(path.filter((step) => typeof step === "string")),
        });
      for (const path of identityPaths(fields)) if (!isInChart(path)) reportName(path.at(-1), path);
      context.forEach(({ description }, index) => {
        if (namesIdentity(description)) reportName(description, ["context", index, "description"]);
      });
    },
  }),
});
