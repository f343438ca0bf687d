import type { AgUiEvent } from "@mi-wire/contract";
import { ITEM_EVENTS, ITEM_KINDS, type ItemKind } from "./item-kinds.ts";

/** An event, seen as its string fields. */
type Fields = Record<string, string | undefined>;

export interface ItemFault<Place> {
  code:
    | "already-open"
    | "not-open"
    | "left-open"
    | "owner-mismatch"
    | "chunk-incomplete"
    | "chunk-conflict"
    | "chunk-mixed";
  kind: ItemKind;
  id?: string;
  /** The field that is missing or in conflict. */
  field?: string;
  openedAt?: Place;
}

interface Item<Place> {
  kind: ItemKind;
  id: string;
  /** The subagent that opened it. */
  owner: string | undefined;
  startEvent: Fields;
  at: Place;
  /** Starts beyond the first, whose ends are still to come. */
  extraStarts: number;
  /** It has had a fault, so starting it again or leaving it open is not reported as another. */
  isReported: boolean;
}

export interface OpenItems<Place> {
  push(event: AgUiEvent, at: Place): void;
  /** Ends every item. With `isFault`, it reports those that the producer should have ended. */
  closeAll(isFault: boolean): void;
  markAllReported(): void;
}

/** Any other event ends the chunked item of its owner. */
const LEAVES_CHUNKS_OPEN = /^(RAW|ACTIVITY_|REASONING_ENCRYPTED_VALUE|SUBAGENT_STARTED)/;

/** Step names are scoped to their owner, and other ids to the run. */
const keyOf = (kind: ItemKind, id: string, owner: string | undefined): string =>
  kind.name === "step" ? JSON.stringify([owner, id]) : id;

/** Pairs starts with ends within a run, and expands chunks. What it emits is always well formed. */
export function createOpenItems<Place>(
  emit: (event: AgUiEvent) => void,
  onFault: (fault: ItemFault<Place>) => void,
): OpenItems<Place> {
  const open = new Map(ITEM_KINDS.map((kind) => [kind, new Map<string, Item<Place>>()]));
  /** Each owner has at most one open item that is sent as chunks. */
  const chunkedByOwner = new Map<string | undefined, Item<Place>>();

  const itemsOf = (kind: ItemKind) => open.get(kind) as Map<string, Item<Place>>;
  const allItems = (): Item<Place>[] => [...open.values()].flatMap((items) => [...items.values()]);
  const isChunked = (item: Item<Place>): boolean => chunkedByOwner.get(item.owner) === item;

  function report(code: ItemFault<Place>["code"], item: Item<Place>, field?: string): void {
    onFault({ code, kind: item.kind, id: item.id, field, openedAt: item.at });
  }

  /** Emits an event that the producer did not send in this form. */
  function emitImplied(fields: Record<string, unknown>): void {
    const event: Record<string, unknown> = {};
    for (const key in fields) if (fields[key] !== undefined) event[key] = fields[key];
    emit(event as AgUiEvent);
  }

  function add(kind: ItemKind, id: string, startEvent: Fields, at: Place): Item<Place> {
    const owner = startEvent.subagentRunId;
    const item = { kind, id, owner, startEvent, at, extraStarts: 0, isReported: false };
    itemsOf(kind).set(keyOf(kind, id, owner), item);
    return item;
  }

  function implyStart(kind: ItemKind, id: string, source: Fields, at: Place): Item<Place> {
    const { subagentRunId } = source;
    const startEvent: Fields = { type: kind.start, [kind.idKey]: id, subagentRunId };
    for (const field in kind.fields) startEvent[field] = source[field] ?? kind.fields[field];
    emitImplied(startEvent);
    return add(kind, id, startEvent, at);
  }

  function implyEnd(item: Item<Place> | undefined): void {
    if (!item) return;
    const { kind, id, owner } = item;
    if (isChunked(item)) chunkedByOwner.delete(owner);
    itemsOf(kind).delete(keyOf(kind, id, owner));
    emitImplied({ type: kind.end, [kind.idKey]: id, subagentRunId: owner });
  }

  function itemContinuedBy(kind: ItemKind, chunk: Fields): Item<Place> | undefined {
    const id = chunk[kind.idKey];
    if (id !== undefined) return itemsOf(kind).get(id);
    const own = chunkedByOwner.get(chunk.subagentRunId);
    if (own?.kind === kind) return own;
    if (chunk.subagentRunId !== undefined) return undefined;
    const candidates = [...chunkedByOwner.values()].filter((item) => item.kind === kind);
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  function checkLaterChunk(item: Item<Place>, chunk: Fields): void {
    if (!isChunked(item) && !item.isReported) {
      report("chunk-mixed", item);
      item.isReported = true;
    }
    if ((chunk.subagentRunId ?? item.owner) !== item.owner) report("owner-mismatch", item);
    for (const field in item.kind.fields) {
      const first = item.startEvent[field];
      if ((chunk[field] ?? first) !== first) report("chunk-conflict", item, field);
    }
  }

  function startFromChunk(kind: ItemKind, chunk: Fields, at: Place): Item<Place> {
    const needed = kind.name === "tool call" ? [kind.idKey, "toolCallName"] : [kind.idKey];
    const field = needed.find((name) => chunk[name] === undefined);
    if (field) onFault({ code: "chunk-incomplete", kind, field });
    const id = chunk[kind.idKey] ?? "";
    implyEnd(chunkedByOwner.get(chunk.subagentRunId));
    implyEnd(itemsOf(kind).get(id));
    const item = implyStart(kind, id, chunk, at);
    chunkedByOwner.set(item.owner, item);
    return item;
  }

  function expandChunk(kind: ItemKind, chunk: Fields, at: Place): void {
    const continued = itemContinuedBy(kind, chunk);
    if (continued) checkLaterChunk(continued, chunk);
    const { id, owner } = continued ?? startFromChunk(kind, chunk, at);
    const { delta = "", metadata } = chunk;
    if (delta || metadata)
      emitImplied({ type: kind.delta, [kind.idKey]: id, subagentRunId: owner, delta, metadata });
  }

  function endChunksBefore({ type = "", subagentRunId }: Fields): void {
    if (chunkedByOwner.size === 0) return;
    if (type === "MESSAGES_SNAPSHOT") chunkedByOwner.forEach(implyEnd);
    else if (!LEAVES_CHUNKS_OPEN.test(type)) implyEnd(chunkedByOwner.get(subagentRunId));
  }

  function start(kind: ItemKind, id: string, event: Fields, at: Place): void {
    endChunksBefore(event);
    const item = itemsOf(kind).get(keyOf(kind, id, event.subagentRunId));
    if (item) {
      if (!item.isReported) report("already-open", item);
      item.isReported = true;
      item.extraStarts++;
    } else {
      add(kind, id, event, at);
      emit(event as unknown as AgUiEvent);
    }
  }

  function continueOrEnd(
    kind: ItemKind,
    id: string,
    event: Fields,
    isEnd: boolean,
    at: Place,
  ): void {
    const items = itemsOf(kind);
    const key = keyOf(kind, id, event.subagentRunId);
    const item = items.get(key);
    if (item && isChunked(item)) {
      report("chunk-mixed", item);
      item.isReported = true;
      chunkedByOwner.delete(item.owner);
    }
    endChunksBefore(event);
    if (!item) {
      onFault({ code: "not-open", kind, id });
      // An end that matches nothing was probably meant for the newest item of its kind.
      const meant = isEnd ? [...items.values()].pop() : implyStart(kind, id, event, at);
      if (meant) meant.isReported = true;
      if (!isEnd) emit(event as unknown as AgUiEvent);
    } else if (isEnd && item.extraStarts > 0) item.extraStarts--;
    else {
      if (isEnd) items.delete(key);
      if ((event.subagentRunId ?? item.owner) === item.owner) emit(event as unknown as AgUiEvent);
      else {
        report("owner-mismatch", item);
        emitImplied({ ...event, subagentRunId: item.owner });
      }
    }
  }

  return {
    push(event, at) {
      const fields = event as unknown as Fields;
      const known = ITEM_EVENTS.get(event.type);
      if (!known) {
        endChunksBefore(fields);
        emit(event);
        return;
      }
      const { kind, part } = known;
      const id = fields[kind.idKey] as string;
      if (part === "chunk") expandChunk(kind, fields, at);
      else if (part === "start") start(kind, id, fields, at);
      else continueOrEnd(kind, id, fields, part === "end", at);
    },
    closeAll(isFault) {
      chunkedByOwner.forEach(implyEnd);
      for (const item of allItems()) {
        if (isFault && !item.isReported) report("left-open", item);
        implyEnd(item);
      }
    },
    markAllReported() {
      for (const item of allItems()) item.isReported = true;
    },
  };
}
