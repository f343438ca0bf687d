export type { Agent, AgentInput, Call, Identity, Log, LogEntry } from "./agent.ts";
export { createCanary } from "./canary.ts";
export {
  type ApprovalRequest,
  type Decided,
  emitter,
  type MessageWriter,
  type Run,
  type SentValue,
  type Text,
  type WidgetHandle,
} from "./emitter.ts";
export { ContractError, RunError } from "./errors.ts";
export { createHandler, type Handler, type HandlerOptions } from "./handler/handler.ts";
export type { AllowList } from "./handler/trust.ts";
export type { FigureMode } from "./outlet/figure-policy.ts";
export type { Expose } from "./relay/allow-list.ts";
export type { RelayFinding } from "./relay/findings.ts";
export {
  type ObservableAgent,
  type RelayOptions,
  relay,
} from "./relay/relay.ts";
export { memoryRunStore } from "./runs/memory-store.ts";
export type { Batch, Owner, RunStore } from "./runs/store.ts";
export { type DataCopilotOptions, dataCopilot } from "./translator/data-copilot.ts";
export type { DataCopilotEvent, DataCopilotRequest } from "./translator/stand-in.ts";
export { type Mapping, type TranslatorOptions, translator } from "./translator/translator.ts";
