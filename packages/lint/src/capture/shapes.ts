import { type JsonText, members } from "./members.ts";

// These functions only recognise a format. They accept broken JSON and a wrong case, so that the
// rules can report those.
const AG_UI_TYPE =
  /^"(?:(?:RUN|STEP|TEXT_?MESSAGE|TOOL_?CALL|STATE|MESSAGES|ACTIVITY|REASONING)_?[A-Z]|CUSTOM")/;
const ANY_CONSTANT = /^"[A-Z][A-Z\d_]*"/;

function eventType(value: JsonText): string {
  for (const [key, inner] of members(value)) {
    if (key.toLowerCase() === "type") return inner.text;
    const timed = key === "event" && eventType(inner);
    if (timed) return timed;
  }
  return "";
}

/** An event, timed or not. `"type": "module"` does not make a package.json one. */
export function isEvent(value: JsonText): boolean {
  const type = eventType(value);
  return ANY_CONSTANT.test(type) || AG_UI_TYPE.test(type.slice(0, 20).toUpperCase());
}

/** Stricter than `isEvent`, to tell a run from a page's other event streams. */
export function isAgUiEvent(value: JsonText): boolean {
  return AG_UI_TYPE.test(eventType(value));
}

export function isTerminalEvent(value: JsonText): boolean {
  return /^"RUN_(?:FINISHED|ERROR)"/.test(eventType(value));
}

/** Which of the keys that mark a request an object has, however they are spelled. */
export function requestKeys(value: JsonText): { id: boolean; messages: boolean } {
  const keys = Array.from(members(value), ([key]) => key.replace(/[_-]/g, "").toLowerCase());
  return {
    id: keys.includes("threadid") || keys.includes("runid"),
    messages: keys.includes("messages"),
  };
}

export function isRequest(value: JsonText): boolean {
  const { id, messages } = requestKeys(value);
  return id || messages;
}
