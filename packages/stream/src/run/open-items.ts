import type { AgUiEvent } from "@mi-wire/contract";
import { ITEM_EVENTS, ITEM_KINDS, type ItemKind } from "./item-kinds.ts";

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
  owner: string | undefined;
  opener: Fields;
  at: Place;
  /** Starts beyond the first, whose ends are still to come. */
  extraStarts: number;
  /** A fault was already reported for it, so it may be restarted or left open in silence. */
  excused?: boolean;
}

export interface OpenItems<Place> {
  push(event: AgUiEvent, at: Place): void;
  /** Ends every item. `report` names those that the producer should have ended. */
  closeAll(report: boolean): void;
  excuseAll(): void;
}

const LEAVES_CHUNKS_OPEN = /^(RAW|ACTIVITY_|REASONING_ENC|SUBAGENT_STA)/;

/** Pairs starts with ends within a run, and expands chunks. What it emits is always well formed. */
export function createOpenItems<Place>(
  emit: (event: AgUiEvent) => void,
  fault: (fault: ItemFault<Place>) => void,
): OpenItems<Place> {
  const open = new Map(ITEM_KINDS.map((kind) => [kind, new Map<string, Item<Place>>()]));
  /** Each owner's one open chunk stream. */
  const chunked = new Map<string | undefined, Item<Place>>();
  /** The message that the event before this one added to. Most events add to it again. */
  let streaming: string | undefined;
  const itemsOf = (kind: ItemKind): Map<string, Item<Place>> => open.get(kind) as never;
  // Step names are scoped to their owner; other ids to the run.
  const keyOf = (kind: ItemKind, id: string, owner?: string): string =>
    kind.name === "step" ? JSON.stringify([owner, id]) : id;
  const report = (code: ItemFault<Place>["code"], item: Item<Place>, field?: string): void =>
    fault({ code, kind: item.kind, id: item.id, field, openedAt: item.at });

  function imply(fields: object): void {
    const present = Object.entries(fields).filter(([, value]) => value !== undefined);
    emit(Object.fromEntries(present) as AgUiEvent);
  }

  function add(kind: ItemKind, id: string, opener: Fields, at: Place): Item<Place> {
    const item = { kind, id, owner: opener.subagentRunId, opener, at, extraStarts: 0 };
    itemsOf(kind).set(keyOf(kind, id, item.owner), item);
    return item;
  }

  function implyStart(kind: ItemKind, id: string, source: Fields, at: Place): Item<Place> {
    const opener: Fields = {
      type: kind.start,
      [kind.idKey]: id,
      subagentRunId: source.subagentRunId,
    };
    for (const field in kind.fields) opener[field] = source[field] ?? kind.fields[field];
    imply(opener);
    return add(kind, id, opener, at);
  }

  function close(item: Item<Place> | undefined): void {
    if (!item) return;
    const { kind, id, owner } = item;
    if (chunked.get(owner) === item) chunked.delete(owner);
    itemsOf(kind).delete(keyOf(kind, id, owner));
    imply({ type: kind.end, [kind.idKey]: id, subagentRunId: owner });
  }

  function continuedBy(kind: ItemKind, chunk: Fields): Item<Place> | undefined {
    const id = chunk[kind.idKey];
    if (id !== undefined) return itemsOf(kind).get(id);
    const own = chunked.get(chunk.subagentRunId);
    if (own?.kind === kind) return own;
    if (chunk.subagentRunId !== undefined) return undefined;
    const candidates = [...chunked.values()].filter((item) => item.kind === kind);
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  function expand(kind: ItemKind, chunk: Fields, at: Place): void {
    let item = continuedBy(kind, chunk);
    if (item) {
      if (chunked.get(item.owner) !== item && !item.excused) {
        report("chunk-mixed", item);
        item.excused = true;
      }
      if ((chunk.subagentRunId ?? item.owner) !== item.owner) report("owner-mismatch", item);
      for (const field in kind.fields) {
        const opened = item.opener[field];
        if ((chunk[field] ?? opened) !== opened) report("chunk-conflict", item, field);
      }
    } else {
      const needed = kind.name === "tool call" ? [kind.idKey, "toolCallName"] : [kind.idKey];
      const field = needed.find((name) => chunk[name] === undefined);
      if (field) fault({ code: "chunk-incomplete", kind, field });
      close(chunked.get(chunk.subagentRunId));
      const id = chunk[kind.idKey] ?? "";
      close(itemsOf(kind).get(id));
      item = implyStart(kind, id, chunk, at);
      chunked.set(item.owner, item);
    }
    const { delta = "", metadata } = chunk;
    if (delta || metadata) {
      imply({
        type: kind.delta,
        [kind.idKey]: item.id,
        subagentRunId: item.owner,
        delta,
        metadata,
      });
    }
  }

  function closeChunksFor({ type, subagentRunId }: Fields): void {
    if (type === "MESSAGES_SNAPSHOT") chunked.forEach(close);
    else if (!LEAVES_CHUNKS_OPEN.test(type as string)) close(chunked.get(subagentRunId));
  }

  function push(event: AgUiEvent, at: Place): void {
    const isDelta = event.type === "TEXT_MESSAGE_CONTENT" && event.subagentRunId === undefined;
    if (isDelta && event.messageId === streaming) emit(event);
    else {
      check(event, at);
      streaming = isDelta ? event.messageId : undefined;
    }
  }

  function check(event: AgUiEvent, at: Place): void {
    const fields = event as unknown as Fields;
    const role = ITEM_EVENTS.get(event.type);
    if (!role) {
      if (chunked.size) closeChunksFor(fields);
      emit(event);
      return;
    }
    const [kind, part] = role;
    if (part === "chunk") {
      expand(kind, fields, at);
      return;
    }
    const items = itemsOf(kind);
    const id = fields[kind.idKey] as string;
    const owner = fields.subagentRunId;
    const key = keyOf(kind, id, owner);
    if (chunked.size) {
      const mixed = part !== "start" && items.get(key);
      if (mixed && chunked.get(mixed.owner) === mixed) {
        report("chunk-mixed", mixed);
        mixed.excused = true;
        chunked.delete(mixed.owner);
      }
      closeChunksFor(fields);
    }
    const item = items.get(key);
    if (part === "start") {
      if (!item) {
        add(kind, id, fields, at);
        emit(event);
        return;
      }
      if (!item.excused) report("already-open", item);
      item.excused = true;
      item.extraStarts++;
    } else if (!item) {
      fault({ code: "not-open", kind, id });
      // An end that matches nothing was probably meant for the newest item of its kind.
      const meant = part === "end" ? [...items.values()].pop() : implyStart(kind, id, fields, at);
      if (meant) meant.excused = true;
      if (part === "delta") emit(event);
    } else if (part === "end" && item.extraStarts) item.extraStarts--;
    else {
      if (part === "end") items.delete(key);
      if (owner === undefined || owner === item.owner) {
        emit(event);
        return;
      }
      report("owner-mismatch", item);
      imply({ ...event, subagentRunId: item.owner });
    }
  }

  const all = (): Item<Place>[] => [...open.values()].flatMap((items) => [...items.values()]);

  return {
    push,
    closeAll(reportOpen) {
      streaming = undefined;
      chunked.forEach(close);
      for (const item of all()) {
        if (reportOpen && !item.excused) report("left-open", item);
        close(item);
      }
    },
    excuseAll() {
      for (const item of all()) item.excused = true;
    },
  };
}
