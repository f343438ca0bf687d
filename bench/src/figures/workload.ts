import type { Table } from "@mi-wire/contract";

const SYLLABLES = "nor vik bru ok oro tal men sa ki lun der fa".split(" ");
const TRADES = ["Steel", "Logistics", "Packaging", "Systems", "Chemicals"];

/** A different name for each index. */
function supplierName(index: number): string {
  const digits = [...index.toString(SYLLABLES.length).padStart(3, "0")].reverse();
  const name = digits.map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]).join("");
  return `${name.charAt(0).toUpperCase()}${name.slice(1)} ${TRADES[index % TRADES.length]}`;
}

interface Supplier {
  [column: string]: string | number;
  supplier: string;
  spend: number;
  orders: number;
}

export function supplierTable(count: number): Table & { rows: Supplier[] } {
  const rows = Array.from({ length: count }, (_, index) => ({
    supplier: supplierName(index),
    spend: Math.round(6_412_000 / (1 + index * 0.27)),
    orders: 40 + ((index * 7919) % 461),
  }));
  const columns: Table["columns"] = [
    { id: "supplier", type: "string" },
    { id: "spend", type: "number", format: "currency", currency: "USD" },
    { id: "orders", type: "number", format: "count" },
  ];
  return { type: "bar", columns, rows };
}

/** Three cells, a share and a total, and last a figure that is invented. */
export function typicalAnswer(rows: Supplier[]): string[] {
  const [first, second] = rows as [Supplier, Supplier];
  const total = rows.reduce((sum, { spend }) => sum + spend, 0);
  const millions = (value: number): string => `$${(value / 1e6).toFixed(1)}M`;
  const share = ((first.spend / total) * 100).toFixed(1);
  return [
    `${first.supplier} leads with ${millions(first.spend)}, or ${share}% of the total.`,
    `${second.supplier} follows at ${millions(second.spend)} on ${second.orders} orders.`,
    `Total spend was ${millions(total)}, and freight rose 63%.`,
  ];
}
