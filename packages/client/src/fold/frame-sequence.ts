/**
 * Keeps a resumable run's events in order over its connections. The server numbers its frames from
 * 1 with no gaps. A gateway may add frames of its own, so counting frames would lose the place.
 */
export class FrameSequence {
  /** The id of the last event that was folded, from which the next connection goes on. */
  lastEventId = 0;
  /** The run's first event had no id, so nothing says where a new connection would go on. */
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

  /** Whether to fold the event in the frame with this id. */
  admitEvent(id: string | undefined): boolean {
    if (this.hasGap) return false;
    const number = id ? Number(id) : Number.NaN;
    if (!Number.isInteger(number)) {
      this.lacksIds ||= this.lastEventId === 0;
      return true;
    }
    // A hop that drops Last-Event-ID makes the server start again.
    if (number <= this.lastEventId) return false;
    this.hasGap = number > this.lastEventId + this.#skippedFrames + 1;
    if (this.hasGap) return false;
    this.lastEventId = number;
    this.#skippedFrames = 0;
    return true;
  }

  /** Call it after each frame, whether or not it held an event. */
  passFrame(id: string | undefined): void {
    if (Number(id) === this.lastEventId + this.#skippedFrames + 1) this.#skippedFrames++;
  }
}
