import { z } from "zod";
import { JsonObject } from "../../vector.ts";

const name = z.string().describe("The script's own name for the widget. It is not its widgetId.");
const messageName = z.string().describe("The script's own name for the message.");
const mark = z.string().describe("A name that one branch sets and another waits for.");

const Approval = z.strictObject({
  action: z.string().describe("An action id."),
  params: JsonObject.describe("The action's parameters."),
  message: z.string().describe("What the user is asked."),
});

function action<Verb extends string, Fields extends z.ZodRawShape>(
  verb: Verb,
  does: string,
  fields: Fields,
) {
  return z.strictObject({ do: z.literal(verb).describe(does), ...fields });
}

const text = z.string().describe("What the agent says.");

const LeafAction = z.discriminatedUnion("do", [
  action("intent", "Sends the intent.", { value: JsonObject.describe("The mi.intent payload.") }),
  action("send", "Sends a payload by its name.", {
    name: z.string().describe("The CUSTOM event's name."),
    value: z.unknown().describe("Its value."),
  }),
  action("widget", "Opens a chart frame.", { name, spec: JsonObject.describe("Its widgetSpec.") }),
  action("data", "Fills a chart frame.", {
    name,
    data: JsonObject.describe("Its widgetData."),
    basis: JsonObject.describe("Its basis."),
    facts: z.array(JsonObject).optional().describe("Its facts."),
  }),
  action("facts", "Sends facts that belong to no chart.", {
    facts: z.array(JsonObject).describe("The facts."),
  }),
  action("failWidget", "Fails one chart.", { name, code: z.string().describe("An error code.") }),
  action("say", "Sends one message from a token stream.", {
    tokens: z.array(z.string()).describe("What the stream yields."),
    throws: z.string().optional().describe("The stream then throws, with this message."),
  }),
  action("openMessage", "Starts a message whose tokens are pushed.", { name: messageName }),
  action("write", "Pushes one token.", { name: messageName, text }),
  action("endMessage", "Ends that message.", { name: messageName }),
  action("sayDecisions", "Reads the run's decisions, and says each as one message.", {}),
  action("finish", "Ends the run as answered. The script goes on.", {}),
  action("refuse", "Declines, and ends the run.", { text }),
  action("notFound", "Says that nothing was found, and ends the run.", { text }),
  action("clarify", "Asks back, and ends the run.", { text }),
  action("askApproval", "Ends the run with an interrupt.", {
    approvals: z.array(Approval).min(1).describe("One for each interrupt."),
  }),
  action("throw", "Throws.", {
    message: z.string().describe("The exception's text."),
    code: z.string().optional().describe("With it, the exception is the emitter's coded error."),
  }),
  action("return", "Returns from the agent's function. It occurs at the top level only.", {}),
  action("abort", "Cancels the run as Stop does. The script goes on if it still can.", {}),
  action("mark", "Sets a mark.", { mark }),
  action("wait", "Waits until a mark is set, which may be never.", { mark }),
]);

export type Action =
  | z.infer<typeof LeafAction>
  | { do: "step"; id: string; actions: Action[] }
  | { do: "try"; actions: Action[] }
  | { do: "parallel"; branches: Action[][] };

export const Script: z.ZodType<Action[]> = z
  .array(
    z.lazy(() =>
      z.discriminatedUnion("do", [
        ...LeafAction.options,
        action("step", "Runs actions inside a step.", {
          id: z.string().describe("The step id."),
          actions: Script,
        }),
        action("try", "Runs actions, and swallows what they throw.", { actions: Script }),
        action("parallel", "Runs all branches at once, until all end or one throws.", {
          branches: z.array(Script).describe("The branches."),
        }),
      ]),
    ),
  )
  .meta({ id: "Script", description: "What the agent's code does, in order." });
