import { emit, read } from "@mi-wire/contract/schemas";
import type { ValidateInput, ValidateResult } from "./role.ts";

function pointerTo(path: PropertyKey[]): string {
  return path.map((key) => `/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

export async function validate({ schema, mode, json }: ValidateInput): Promise<ValidateResult> {
  const name = schema.replace(/-(.)/g, (_, first: string) =>
    first.toUpperCase(),
  ) as keyof typeof emit;
  const parsed = { emit, read }[mode][name].safeParse(JSON.parse(json));
  return parsed.success
    ? { valid: true, json: JSON.stringify(parsed.data) }
    : { valid: false, pointers: parsed.error.issues.map(({ path }) => pointerTo(path)) };
}
