/** The run cannot start: its vectors, selection, baseline or adapter are not usable. */
export class ConformanceError extends Error {
  override name = "ConformanceError";
}

/** The adapter crashed, hung or broke the protocol, so nothing more can be asked of it. */
export class AdapterError extends ConformanceError {}
