import {
  type AgUiEvent,
  blankSpec,
  INTENTS_THAT_NEED_DATA,
  type Message,
  type ReadIntent,
  type ReadWidget,
  type ReadWidgetSpec,
  readTable,
  STEP_IDS,
  STEPS_THAT_READ_DATA,
} from "@mi-wire/contract";
import { textsOf } from "../run/message-text.ts";
import type { RunModel } from "../run/model.ts";
import type { WidgetUpdate } from "../run/widgets.ts";
import { KnownValues } from "./known-values.ts";
import type { StatedNumber } from "./scan.ts";

/** The value of `Evidence.stage` while a run has no data. */
export const BEFORE_DATA = -1;

/** Whether a run's result lifts rule 3: it declined, or asked back, and so ran no query. */
export function isExemptAnswer(answer: unknown): boolean {
  return answer === "refused" || answer === "needs_clarification";
}

/** A step from a newer contract may read data too. */
const mayReadData = (step: string): boolean =>
  STEPS_THAT_READ_DATA.includes(step) || !(STEP_IDS as readonly string[]).includes(step);

/** The values that a sentence may cite. Undefined if the data cannot be read. */
function valuesOf(
  spec: ReadWidgetSpec,
  widget: Extract<ReadWidget, { phase: "data" }>,
): KnownValues | undefined {
  const table = readTable(spec, widget.widgetData);
  if (!table) return undefined;
  const values = new KnownValues("rounded");
  values.addNumber(table.rows.length);
  const timeIds = table.columns.filter(({ type }) => type === "datetime").map(({ id }) => id);
  for (const row of table.rows) {
    for (const id in row) {
      const cell = row[id];
      if (typeof cell === "number") values.addNumber(cell);
      // The minutes and seconds of a few times would back any count below 60, so only the date counts.
      else if (typeof cell === "string")
        values.addText(timeIds.includes(id) ? cell.slice(0, 10) : cell);
    }
  }
  const { records, entities = [], excluded = [] } = widget.basis;
  for (const counted of [records, ...entities, ...excluded])
    if (counted) values.addNumber(counted.count);
  for (const fact of widget.facts ?? []) values.addNumber(fact.value);
  return values;
}

/** The values that one run has to back a figure with, as rule 3 sees it. */
export class Evidence<Place = void> {
  readonly #run: RunModel<Place>;
  readonly #given = new KnownValues("same");
  /** One entry for each data frame. It is undefined for an unreadable one, which may hold any value. */
  readonly #data: (KnownValues | undefined)[] = [];
  readonly #successfulQueries = new Set<string>();
  #hasQueried = false;
  #intentNeedsData = false;

  constructor(run: RunModel<Place>) {
    this.#run = run;
  }

  /** Whether rule 3 applies: an intent needs data, or the run holds a widget. */
  get applies(): boolean {
    return this.#intentNeedsData || this.#run.widgets.all.length > 0;
  }

  /** `BEFORE_DATA`, or else how many data frames have arrived. */
  get stage(): number {
    const isQueryOver = this.#hasQueried && this.#run.widgets.pendingIds.size === 0;
    return this.#data.length > 0 || isQueryOver ? this.#data.length : BEFORE_DATA;
  }

  addRequest(messages: Message[]): void {
    for (const text of messages.flatMap(textsOf)) this.#given.addText(text);
  }

  /** Takes an event that the run's model has just applied, and what that returned. */
  add(event: AgUiEvent, update: WidgetUpdate<Place> | undefined): void {
    const { intent } = this.#run;
    if (update) this.#addWidget(update);
    else if (event.type === "STEP_FINISHED") this.finishStep(event.stepName, true);
    else if (event.type === "CUSTOM" && event.name === "mi.intent" && intent)
      this.#addIntent(intent);
  }

  /** Parallel queries under one step have brought data if one succeeded, once all are over. */
  finishStep(name: string, hasSucceeded: boolean): void {
    if (hasSucceeded && mayReadData(name)) this.#successfulQueries.add(name);
    const isOver = !this.#run.activeSteps.all.includes(name);
    this.#hasQueried ||= isOver && this.#successfulQueries.has(name);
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

  #addIntent({ intent, limit, filters = [] }: ReadIntent): void {
    this.#intentNeedsData ||= INTENTS_THAT_NEED_DATA.includes(intent);
    if (limit !== undefined) this.#given.addText(String(limit));
    for (const value of filters.flatMap((filter) => filter.values)) {
      if (typeof value === "number") this.#given.addNumber(value);
      else this.#given.addText(value);
    }
  }

  #addWidget({ phase, value, before }: WidgetUpdate<Place>): void {
    if (value?.phase === "spec") {
      const { title = "", columns = [] } = readTable(value.widgetSpec) ?? {};
      this.#given.addText(title);
      for (const { label = "" } of columns) this.#given.addText(label);
    } else if (value?.phase === "data") {
      // Data that comes ahead of its spec backs what the adapter can read of it without one.
      this.#data.push(valuesOf(before.spec ?? blankSpec(), value));
    } else if (phase === "data") this.#data.push(undefined);
  }
}
