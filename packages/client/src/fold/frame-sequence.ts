import type { AgUiEvent } from "@mi-wire/contract";

/** What a gateway may send as a keep-alive. */
const mayBeKeepAlive = (event: AgUiEvent): boolean =>
  event.type === "RAW" || (event.type === "CUSTOM" && !event.name.startsWith("mi."));

/**
 * Keeps a resumable run's events in order over its connections. The server numbers its frames from
 * 1 with no gaps. A gateway may add frames of its own, so counting frames would lose the place.
 */
export class FrameSequence {
  /** The id of the last event that was folded, from which the next connection goes on. */
  lastEventId = 0;
  /** A hop strips or changes the ids, so nothing says where a new connection would go on. */
  lacksIds = false;
  /** Frames are missing from this connection, so nothing more is taken from it. */
  hasGap = false;
  /** Frames since the last event that had the next id, such as events from a newer AG-UI. */
  #skippedFrames = 0;

  /** Call it for each new connection. */
  reconnect(): void {
    this.hasGap = false;
    this.#skippedFrames = 0;
  }

  /** Whether to fold this event, whose frame has this id. */
  admitEvent(event: AgUiEvent, frameId: string | undefined): boolean {
    if (this.hasGap) return false;
    const id = frameId ? Number(frameId) : Number.NaN;
    const isNext = id > this.lastEventId && id <= this.#nextId();
    if (isNext) {
      this.lastEventId = id;
      this.#skippedFrames = 0;
      return true;
    }
    // Among numbered frames, one without the next id is the gateway's or a repeat. Folding it would
    // put a payload on the screen that a reload does not bring back, or put it there twice.
    if (mayBeKeepAlive(event)) return this.lacksIds;
    this.lacksIds ||= Number.isNaN(id) || this.lastEventId === 0;
    if (this.lacksIds) return true;
    // An earlier id is a repeat: a hop that drops Last-Event-ID makes the server start again.
    this.hasGap = id > this.lastEventId;
    return false;
  }

  /** Call it after each frame, whether or not it held an event. */
  countFrame(frameId: string | undefined): void {
    if (Number(frameId) === this.#nextId()) this.#skippedFrames++;
  }

  #nextId(): number {
    return this.lastEventId + this.#skippedFrames + 1;
  }
}
