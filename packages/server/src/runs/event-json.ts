import type { AgUiEvent } from "@mi-wire/contract";

/**
 * Returns a `JSON.stringify` for one run's events. Nearly all of them are text deltas that differ
 * only in their last field, so the part ahead of it is written once for each message.
 */
export function createEventSerialiser(): (event: AgUiEvent) => string {
  let messageId: string | undefined;
  let prefix = "";
  return (event) => {
    const isPlainDelta = event.type === "TEXT_MESSAGE_CONTENT" && Object.keys(event).length === 3;
    if (!isPlainDelta) return JSON.stringify(event);
    if (event.messageId !== messageId) {
      messageId = event.messageId;
      prefix = `{"type":"TEXT_MESSAGE_CONTENT","messageId":${JSON.stringify(messageId)},"delta":`;
    }
    return `${prefix}${JSON.stringify(event.delta)}}`;
  };
}
