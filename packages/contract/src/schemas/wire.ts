// Whole events and the request: AG-UI's shapes, narrowed by the contract.
import { z } from "zod";
import { DECLARATIONS } from "../generated/declarations.ts";
import { PROTOCOL_VERSION } from "../generated/pin.ts";
import { agUi } from "./ag-ui.ts";
import { Approval, Decision } from "./approval.ts";
import { ErrorCode, StepId } from "./ids.ts";
import { RunResult } from "./run-result.ts";
import { readAs, tolerant } from "./tolerant.ts";

function narrow(
  base: z.ZodObject,
  fields: z.ZodRawShape,
  id = `Mi${base.meta()?.id}`,
): z.ZodObject {
  return base.extend(fields).meta({ id });
}

const protocolVersion = readAs(z.literal(PROTOCOL_VERSION), () => z.string().optional());

function customNamedOtherThan(pattern: RegExp): z.ZodObject {
  const name = z
    .string()
    .refine((text) => !pattern.test(text))
    .meta({
      description: "A name that does not belong to the contract.",
      not: { type: "string", pattern: pattern.source },
    });
  return agUi.CustomEvent.extend({ name });
}

const payloads = Object.values(DECLARATIONS);
const payloadEvents = payloads.map(({ name, schema, typeName }) =>
  narrow(agUi.CustomEvent, { name: z.literal(name), value: schema }, `${typeName}Event`),
);
const bareNames = payloads.map(({ name }) => name.slice("mi.".length));

// A reader accepts an `mi.*` payload that is newer than it is.
const foreignEvent = readAs(customNamedOtherThan(/^mi\./).meta({ id: "ForeignEvent" }), () =>
  tolerant(customNamedOtherThan(new RegExp(`^mi\\.(${bareNames.join("|")})$`))),
);

const outcome = z.discriminatedUnion("type", [
  agUi.RunFinishedSuccessOutcome,
  narrow(agUi.RunFinishedInterruptOutcome, { interrupts: z.array(Approval).min(1) }),
  agUi.RunFinishedCancelledOutcome,
]);

const narrowed = new Map<unknown, z.ZodType[]>([
  [agUi.RunStartedEvent, [narrow(agUi.RunStartedEvent, { protocolVersion })]],
  [
    agUi.RunFinishedEvent,
    [narrow(agUi.RunFinishedEvent, { result: RunResult.optional(), outcome: outcome.optional() })],
  ],
  [agUi.RunErrorEvent, [narrow(agUi.RunErrorEvent, { code: ErrorCode.optional() })]],
  [agUi.StepStartedEvent, [narrow(agUi.StepStartedEvent, { stepName: StepId })]],
  [agUi.StepFinishedEvent, [narrow(agUi.StepFinishedEvent, { stepName: StepId })]],
  [agUi.CustomEvent, [...payloadEvents, foreignEvent]],
]);

export const MiEvent = z
  .union((agUi.Event as z.ZodUnion).options.flatMap((event) => narrowed.get(event) ?? event))
  .meta({ id: "MiEvent", description: "One frame of the copilot's stream." });

const resumeEntry = z.discriminatedUnion("status", [
  narrow(agUi.ResumeEntry, { status: z.literal("resolved"), payload: Decision }, "ResolvedEntry"),
  narrow(agUi.ResumeEntry, { status: z.literal("cancelled") }, "CancelledEntry"),
]);

export const MiRequest = agUi.RunAgentInput.extend({
  protocolVersion,
  resume: z.array(resumeEntry).optional(),
}).meta({ id: "MiRequest", description: "The body of the POST that starts a run." });
