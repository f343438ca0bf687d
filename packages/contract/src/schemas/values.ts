import { z } from "zod";

export const Name = z.string().min(1);
export const Count = z.int().min(0);

export const CalendarDate = z.iso
  .date()
  .meta({ id: "CalendarDate", description: "A date written as YYYY-MM-DD." });

export const Instant = z.iso.datetime({ offset: true }).meta({
  id: "Instant",
  description: "An RFC 3339 date and time with its offset, such as 2026-10-01T06:00:00Z.",
});

export const Scalar = z
  .union([z.string(), z.number(), z.boolean(), z.null()])
  .meta({ id: "Scalar", description: "A string, a finite number, a boolean or null." });

export const ValueFormat = z.enum(["currency", "percent", "count"]).meta({
  id: "ValueFormat",
  description: "How a number is shown. A percent is a ratio: 0.12 shows as 12%.",
});

export const Currency = z
  .string()
  .regex(/^[A-Z]{3}$/)
  .meta({ id: "Currency", description: "An ISO 4217 code such as USD." });
