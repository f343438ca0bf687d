// Vectors for the payload role. Each verdict follows from the declaration, and not from a validator.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@mi-wire/contract";
import { PAYLOADS, type Payload } from "@mi-wire/contract/schemas";
import { z } from "zod";
import { type Files, jsonFile, ROOT } from "./files.ts";

const FILE = "vectors/payload/generated/payloads.json";
const UNKNOWN_KEY = "notAField";

interface Case {
  name: string;
  purpose: string;
  document: unknown;
  emit: object | "accepted";
  read: object | "accepted";
}

const ACCEPTED = { emit: "accepted", read: "accepted" } as const;

function refusalAt(key: string): object {
  const pointer = `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return { rule: "mi/invalid-payload", pointer, orParent: true };
}

/** The cases that an object's fields give. A union's depend on its option, so it gets none. */
function objectCases({ name, schema, examples }: Payload): Case[] {
  if (!(schema instanceof z.ZodObject)) return [];
  const required = Object.keys(schema.shape).filter((key) => !schema.shape[key]._zod.optin);
  const cases: Case[] = [];
  const [firstRequired] = required;
  const verdict = firstRequired === undefined ? "accepted" : refusalAt(firstRequired);
  cases.push({
    name: "no-fields",
    purpose: `${name} has ${required.length > 0 ? "a" : "no"} required field.`,
    document: {},
    emit: verdict,
    read: verdict,
  });
  const valid = examples.find(isRecord) ?? (required.length === 0 ? {} : undefined);
  if (valid && schema.def.catchall instanceof z.ZodNever) {
    cases.push({
      name: "unknown-key",
      purpose: `A writer refuses a key that ${name} lacks, and a reader keeps it.`,
      document: { ...valid, [UNKNOWN_KEY]: true },
      emit: refusalAt(UNKNOWN_KEY),
      read: "accepted",
    });
  }
  const refusal = { rule: "mi/invalid-payload", pointer: "" };
  const purpose = `The value of ${name} is an object.`;
  return [...cases, { name: "list", purpose, document: [], emit: refusal, read: refusal }];
}

function vectorsOf(payload: Payload): { id: string }[] {
  const exampleCases = payload.examples.map((document, index) => ({
    name: `example-${index + 1}`,
    purpose: `An example of ${payload.name} is accepted without loss.`,
    document,
    ...ACCEPTED,
  }));
  return [...exampleCases, ...objectCases(payload)].map(
    ({ name, purpose, document, emit, read }) => ({
      id: `payload/${payload.fileName}/declared/${name}`,
      purpose,
      proves: ["contract/payloads"],
      schema: payload.fileName,
      document: isRecord(document) ? document : JSON.stringify(document),
      expect: { emit, read },
    }),
  );
}

export function payloadVectorFiles(): Files {
  const path = join(ROOT, FILE);
  // A file with a merge conflict is not JSON, so only its ids and versions are read.
  const earlier = existsSync(path) ? readFileSync(path, "utf8") : "";
  const released = new Map(
    [...earlier.matchAll(/"id": "(payload\/[^"]+)",\s*"since": "([\d.]+)"/g)].map(
      ([, id, since]) => [id, since],
    ),
  );
  // A release stamps its version on the vectors that say "next", and they keep it from then on.
  const vectors = PAYLOADS.flatMap(vectorsOf).map(({ id, ...fields }) => ({
    id,
    since: released.get(id) ?? "next",
    ...fields,
  }));
  return { [FILE]: jsonFile({ $schema: "../../vector.schema.json", vectors }) };
}
