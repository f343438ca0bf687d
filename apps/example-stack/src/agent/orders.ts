// What both agents know. A real one would ask a model and a warehouse. All figures are invented.
import type { Basis, WidgetData, WidgetSpec } from "@mi-wire/contract";

export const spec: WidgetSpec = {
  type: "table",
  title: "Late orders",
  columns: [
    { id: "order", type: "string", label: "Order" },
    { id: "days_late", type: "number", label: "Days late", format: "count" },
    { id: "value", type: "number", label: "Value", format: "currency", currency: "EUR" },
  ],
};

export const OPENING = "I’m checking your open orders. ";
export const FINDING = "The worst is 9 days late, and is worth €86,400.";

export async function lateOrders(): Promise<{ data: WidgetData; basis: Basis }> {
  const rows = [
    { order: "PO-7731", days_late: 9, value: 86_400 },
    { order: "PO-7790", days_late: 4, value: 31_900 },
  ];
  return { data: { rows }, basis: { records: { count: 412, unit: "purchase_order" } } };
}

export const wantsAction = (question: string): boolean => /expedite/i.test(question);

/** A decision comes from the browser, so it counts only for what this thread was asked, and once. */
export class Proposals {
  readonly #waiting = new Map<string, string>();

  propose(thread: string) {
    const id = crypto.randomUUID();
    this.#waiting.set(thread, id);
    const params = { order: "PO-7731" };
    return { id, action: "expedite_order" as const, params, message: "Send PO-7731 by air?" };
  }

  /** Returns what to tell the user. */
  settle(thread: string, { id, approved }: { id: string; approved: boolean }): string {
    if (this.#waiting.get(thread) !== id) return "That request is no longer open.";
    this.#waiting.delete(thread);
    return approved ? "Done. The order goes by air." : "The order stays as it is.";
  }
}
