// The trust boundary: a browser can put anything in each field of the request.
import {
  isRecord,
  type Message,
  namesIdentity,
  PROTOCOL_VERSION,
  type RunInput,
} from "@mi-wire/contract";
import type { AgentInput, Identity } from "../agent.ts";
import { badRequest } from "./problem.ts";

/** What a browser may pass to the agent. By default, none of it. */
export interface AllowList {
  /** Frontend tools. The browser chooses among them by name, and the agent gets these definitions. */
  tools?: RunInput["tools"];
  /** Top-level keys. */
  state?: string[];
  forwardedProps?: string[];
}

type Content = Extract<Message, { role: "user" }>["content"];

function withoutIdentity(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withoutIdentity(item));
  const kept = Object.entries(value).filter(([key]) => key !== "__proto__" && !namesIdentity(key));
  return Object.fromEntries(kept.map(([key, member]) => [key, withoutIdentity(member)]));
}

function pick(value: unknown, keys: string[] = []): unknown {
  const listed = isRecord(value) ? Object.entries(value).filter(([key]) => keys.includes(key)) : [];
  return withoutIdentity(Object.fromEntries(listed));
}

/** A URL or a file handle would make the agent fetch, with its own rights, what the user names. */
function inlineContent(content: Content): Content {
  if (typeof content === "string") return content;
  return content.flatMap((part): Exclude<Content, string> => {
    if (part.type === "text") return [{ type: "text", text: part.text }];
    const { type, source } = part;
    return source.type === "data"
      ? [{ type, source: { type: "data", value: source.value, mimeType: source.mimeType } }]
      : [];
  });
}

/** Rebuilt field by field. Some frameworks run a tool call that they find in the history. */
function trustedMessages(messages: Message[], tools: Set<string>): Message[] {
  const calls = new Set<string>();
  return messages.flatMap((message): Message | [] => {
    const { id } = message;
    switch (message.role) {
      case "user":
        return { id, role: "user", content: inlineContent(message.content) };
      case "assistant": {
        const toolCalls = (message.toolCalls ?? [])
          .filter((call) => tools.has(call.function.name))
          .map(({ id, function: { name, arguments: args } }) => ({
            id,
            type: "function" as const,
            function: { name, arguments: args },
          }));
        for (const call of toolCalls) calls.add(call.id);
        const { content } = message;
        return content || toolCalls.length
          ? { id, role: "assistant", content, ...(toolCalls.length > 0 && { toolCalls }) }
          : [];
      }
      case "tool": {
        const { toolCallId, content, error } = message;
        return calls.has(toolCallId)
          ? { id, role: "tool", toolCallId, content: inlineContent(content), error }
          : [];
      }
      case "reasoning":
        // Only the sealed form, which the model's provider can tell from a forgery.
        return message.encryptedValue
          ? { id, role: "reasoning", content: "", encryptedValue: message.encryptedValue }
          : [];
      default:
        return [];
    }
  });
}

/** A key for one user's thread, shaped as a UUID because some agent frameworks demand one. */
export async function threadKey({ tenantId, userId }: Identity, threadId: string): Promise<string> {
  const scoped = new TextEncoder().encode(JSON.stringify([tenantId, userId, threadId]));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", scoped), 0, 16);
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-8$3-8$4-");
}

export async function trustedInput(
  input: RunInput,
  identity: Identity,
  allow: AllowList,
  behindBff: boolean,
): Promise<AgentInput> {
  const offered = new Set(input.tools?.map(({ name }) => name));
  const allowed = allow.tools ?? [];
  const context = (input.context ?? []).filter(({ description }) => !namesIdentity(description));
  const resume = input.resume?.map(({ interruptId, status, payload, metadata }) => {
    if (status !== "resolved" && status !== "cancelled")
      throw badRequest("A resume entry's status must be resolved or cancelled.");
    return {
      interruptId,
      status,
      ...(status === "resolved" && { payload: withoutIdentity(payload) }),
      ...(behindBff && metadata && { metadata }),
    };
  });
  return {
    threadId: await threadKey(identity, input.threadId),
    runId: input.runId,
    protocolVersion: PROTOCOL_VERSION,
    messages: trustedMessages(input.messages, new Set(allowed.map(({ name }) => name))),
    tools: allowed.filter(({ name }) => offered.has(name)),
    state: pick(input.state, allow.state),
    forwardedProps: pick(input.forwardedProps, allow.forwardedProps),
    context: { untrusted: context.map(({ description, value }) => ({ description, value })) },
    ...(resume?.length && { resume }),
  };
}
