import {
  INTENTS_THAT_NEED_DATA,
  type ReadIntent,
  type ReadWidget,
  type RunInput,
  STEP_IDS,
  STEPS_THAT_READ_DATA,
  specTexts,
  visitValues,
} from "@mi-wire/contract";
import { textsOf } from "../run/message-text.ts";
import { KnownValues, type StatedNumber } from "./index.ts";

/** The value of `Evidence.stage` while a run has no data. */
export const BEFORE_DATA = -1;

/** Whether a run's result lifts rule 3: it declined, or asked back, and so ran no query. */
export function isExemptAnswer(answer: unknown): boolean {
  return answer === "refused" || answer === "needs_clarification";
}

function valuesOf(widget: Extract<ReadWidget, { phase: "data" }>): KnownValues {
  const values = new KnownValues("rounded");
  visitValues(widget.widgetData, (value) => {
    if (typeof value === "number") values.addNumber(value);
    else if (typeof value === "string") values.addText(value);
  });
  const { records, entities = [], excluded = [] } = widget.basis;
  for (const counted of [records, ...entities, ...excluded])
    if (counted) values.addNumber(counted.count);
  for (const fact of widget.facts ?? []) values.addNumber(fact.value);
  return values;
}

/** What one run has to back a figure with, as rule 3 sees it. */
export class Evidence {
  /** Rule 3 applies: the intent needs data, or the run holds a widget. */
  applies = false;
  /** `BEFORE_DATA`, or else how many widgets have their data. */
  stage = BEFORE_DATA;
  readonly #given = new KnownValues("same");
  readonly #owed = new Set<string>();
  /** Undefined for data that arrived and could not be read, which may hold any value. */
  readonly #data: (KnownValues | undefined)[] = [];
  #queried = false;

  addRequest({ messages }: Pick<RunInput, "messages">): void {
    for (const text of messages.flatMap(textsOf)) this.#given.addText(text);
  }

  addIntent({ intent, limit, filters = [] }: ReadIntent): void {
    this.applies ||= INTENTS_THAT_NEED_DATA.includes(intent);
    if (limit !== undefined) this.#given.addText(String(limit));
    for (const value of filters.flatMap((filter) => filter.values)) {
      if (typeof value === "number") this.#given.addNumber(value);
      else this.#given.addText(value);
    }
  }

  /** `widget` is absent when no more than the frame's id and phase could be read. */
  addWidget(id: string, phase: ReadWidget["phase"], widget?: ReadWidget): void {
    this.applies = true;
    if (phase === "spec") this.#owed.add(id);
    else this.#owed.delete(id);
    if (widget?.phase === "spec")
      for (const text of specTexts(widget.widgetSpec)) this.#given.addText(text);
    if (phase === "data") this.#data.push(widget?.phase === "data" ? valuesOf(widget) : undefined);
    this.#advance();
  }

  finishStep(name: string): void {
    // A step from a newer contract may read data too.
    this.#queried ||=
      STEPS_THAT_READ_DATA.includes(name) || !(STEP_IDS as readonly string[]).includes(name);
    this.#advance();
  }

  /** The widgets that have a spec, and neither data nor an error. */
  get owed(): ReadonlySet<string> {
    return this.#owed;
  }

  /** The user, the intent or a spec gave this value, so the agent did not make it up. */
  isGiven(stated: StatedNumber): boolean {
    return this.#given.has(stated);
  }

  /** Whether the value is in the data that the run had at `stage`. */
  isInData(stated: StatedNumber, stage: number = this.stage): boolean {
    for (let index = stage - 1; index >= 0; index--) {
      if (this.#data[index]?.has(stated) ?? true) return true;
    }
    return false;
  }

  #advance(): void {
    const hasData = this.#data.length > 0 || (this.#queried && this.#owed.size === 0);
    this.stage = hasData ? this.#data.length : BEFORE_DATA;
  }
}
