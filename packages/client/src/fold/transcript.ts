import { type AgUiEvent, isRecord, type Message } from "@mi-wire/contract";
import { applyPatch, type OnIssue, PatchError } from "@mi-wire/stream";
import type { Draft } from "./draft.ts";
import {
  type Assistant,
  callsOf,
  isVisible,
  type ToolCall,
  visibleAfter,
  visibleText,
} from "./messages.ts";

/** Builds the messages of the draft's last turn. */
export interface Transcript {
  /** Answers whether the event is one that builds messages. */
  apply(event: AgUiEvent): boolean;
  /** Brings the turn's text up to date. Call it before the draft is read. */
  flush(): void;
}

type MessageEvent = AgUiEvent & { messageId: string };

const TEXT_ROLES = ["assistant", "user", "system", "developer"];
const TOKENS_PER_JOIN = 1024;
const REASONING = ["reasoning"];

/** A role from a newer AG-UI is dropped, which leaves the assistant. One that text cannot have is hidden. */
function textRole(role = "assistant"): string {
  if (TEXT_ROLES.includes(role)) return role;
  return role === "tool" || role === "reasoning" ? "system" : "assistant";
}

/** AG-UI merges an event's metadata into the message or tool call that it builds. */
function merged<Item extends { metadata?: object }>(item: Item, { metadata }: AgUiEvent): Item {
  return metadata ? { ...item, metadata: { ...item.metadata, ...metadata } } : item;
}

/** Ids are indexed, and only the last message is joined to the text, so an event takes constant time. */
export function createTranscript(
  draft: Draft,
  onAdd: (id: string) => void,
  onIssue: OnIssue,
): Transcript {
  let { messages } = draft.turn;
  const places = new Map<string, number[]>();
  const callPlaces = new Map<string, [message: number, call: number]>();
  let isChanged = false;
  /** The list of calls that was copied last, until it is handed out. */
  let ownCalls: ToolCall[] | undefined;
  let lastVisible = messages.findLastIndex(isVisible);
  /** The text ahead of that message. Absent when it must be joined again. */
  let lead: string | undefined;
  const text = (): string => visibleAfter(lead ?? "", messages[lastVisible]);

  /** The first of the deltas that `tokens` holds, which are not in their message yet. */
  let growing: MessageEvent | undefined;
  const tokens: string[] = [];

  function index(message: Message, at: number): void {
    const known = places.get(message.id);
    if (known) known.push(at);
    else places.set(message.id, [at]);
    callsOf(message).forEach(({ id }, call) => void callPlaces.set(id, [at, call]));
  }
  messages.forEach(index);

  function put(at: number, message: object): void {
    if (!isChanged) messages = draft.editList("messages");
    isChanged = true;
    messages[at] = message as Message;
  }

  function add(message: Message): number {
    const at = messages.length;
    put(at, message);
    index(message, at);
    onAdd(message.id);
    return at;
  }

  /** Where the latest message with this id and one of these roles is. */
  function find(id: string, roles: string[]): number | undefined {
    const last = messages.length - 1;
    if (messages[last]?.id === id && messages[last].role === roles[0]) return last;
    return places.get(id)?.findLast((at) => roles.includes((messages[at] as Message).role));
  }

  const findOrAdd = (id: string, roles: string[], fields?: object): number =>
    find(id, roles) ?? add({ id, role: roles[0], ...fields } as Message);

  function change(at: number | undefined, edit: (message: Message) => object): void {
    if (at !== undefined) put(at, edit(messages[at] as Message));
  }

  function changeCall(id: string, edit: (call: ToolCall) => ToolCall): void {
    const [at, place = 0] = callPlaces.get(id) ?? [];
    change(at, (message) => {
      if (callsOf(message) !== ownCalls) ownCalls = callsOf(message).slice();
      ownCalls[place] = edit(ownCalls[place] as ToolCall);
      return { ...message, toolCalls: ownCalls };
    });
  }

  function start(event: MessageEvent, roles: string[], name?: string): void {
    const at = findOrAdd(event.messageId, roles, { content: "", ...(name && { name }) });
    change(at, (message) => merged(message, event));
  }

  function append(event: MessageEvent, roles: string[], delta = ""): void {
    if (!delta && !event.metadata) return;
    const at = findOrAdd(event.messageId, roles);
    const message = messages[at] as Assistant;
    put(at, merged({ ...message, content: (message.content ?? "") + delta }, event));
    if (!delta || at === lastVisible || message.role !== "assistant") return;
    lead = lead === undefined || at < lastVisible ? undefined : text();
    lastVisible = Math.max(lastVisible, at);
  }

  function joinTokens(): void {
    if (growing) append(growing, TEXT_ROLES, tokens.splice(0).join(""));
    growing = undefined;
  }

  /** Adding each token by itself would keep many times its length in memory. */
  function gather(event: AgUiEvent): boolean {
    const isToken = event.type === "TEXT_MESSAGE_CONTENT" && !event.metadata;
    if (!isToken || event.messageId !== growing?.messageId || tokens.length === TOKENS_PER_JOIN)
      joinTokens();
    if (isToken) {
      growing ??= event;
      tokens.push(event.delta);
    }
    return isToken;
  }

  function apply(event: AgUiEvent): boolean {
    // A live stream is read after each token, and so has none to gather.
    if (isChanged && gather(event)) return true;
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
        append(event, TEXT_ROLES, event.delta);
        break;
      case "TEXT_MESSAGE_END":
        append(event, TEXT_ROLES);
        break;
      case "REASONING_MESSAGE_CONTENT":
        append(event, REASONING, event.delta);
        break;
      case "REASONING_MESSAGE_END":
        append(event, REASONING);
        break;
      case "TEXT_MESSAGE_START":
        start(event, [textRole(event.role)], event.name);
        break;
      case "REASONING_MESSAGE_START":
        start(event, REASONING);
        break;
      case "TOOL_CALL_START": {
        const { toolCallId: id, toolCallName: name, parentMessageId = id } = event;
        if (callPlaces.has(id)) break;
        const at = findOrAdd(parentMessageId, ["assistant"]);
        callPlaces.set(id, [at, callsOf(messages[at] as Message).length]);
        changeCall(id, () =>
          merged<ToolCall>({ id, type: "function", function: { name, arguments: "" } }, event),
        );
        break;
      }
      case "TOOL_CALL_ARGS":
      case "TOOL_CALL_END": {
        const delta = event.type === "TOOL_CALL_ARGS" ? event.delta : "";
        changeCall(event.toolCallId, (call) =>
          merged(
            { ...call, function: { ...call.function, arguments: call.function.arguments + delta } },
            event,
          ),
        );
        break;
      }
      case "TOOL_CALL_RESULT": {
        const { messageId: id, toolCallId, content } = event;
        add(merged<Message>({ id, role: "tool", toolCallId, content }, event));
        break;
      }
      case "REASONING_ENCRYPTED_VALUE": {
        const { entityId, encryptedValue } = event;
        const seal = <Item>(item: Item): Item => ({ ...item, encryptedValue });
        if (event.subtype === "tool-call") changeCall(entityId, seal);
        else change(find(entityId, ["reasoning", "assistant", "tool"]), seal);
        break;
      }
      case "ACTIVITY_SNAPSHOT": {
        const { activityType, content, replace = true } = event;
        const at = findOrAdd(event.messageId, ["activity"], { activityType, content });
        if (replace) change(at, (message) => ({ ...message, activityType, content }));
        break;
      }
      case "ACTIVITY_DELTA":
        try {
          change(find(event.messageId, ["activity"]), (message) => {
            const content = applyPatch(message.content, event.patch);
            if (isRecord(content)) return { ...message, content };
            throw new PatchError("an activity stays an object");
          });
        } catch {
          onIssue({ kind: "patch-failed", detail: event.type });
        }
        break;
      default:
        return false;
    }
    return true;
  }

  return {
    apply,
    flush() {
      if (!isChanged) return;
      joinTokens();
      isChanged = false;
      ownCalls = undefined;
      lead ??= visibleText(messages.slice(0, Math.max(0, lastVisible)));
      draft.editTurn().text = text();
    },
  };
}
