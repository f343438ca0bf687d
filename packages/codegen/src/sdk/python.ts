import {
  AG_UI_VERSION,
  CONTRACT_VERSION,
  PROTOCOL_VERSION,
  REGISTRY_OF,
  type Registries,
  type RegistryEntry,
  type RegistryName,
} from "@mi-wire/contract";
import { registries as registered } from "@mi-wire/contract/registries";
import { type Files, NOTICE } from "../files.ts";

export const PYTHON_SDK = "packages/sdk-python";
export const PYTHON_GENERATED = `${PYTHON_SDK}/src/mi_wire/generated`;

/** The class of each registry's entries, in `mi_wire.registry`. */
const ENTRY_CLASSES: Record<RegistryName, string> = {
  steps: "StepEntry",
  units: "Entry",
  reasons: "Entry",
  intents: "IntentEntry",
  actions: "Entry",
  errors: "ErrorEntry",
};

/** JSON's escapes are Python's too. The quotes are those that ruff would choose. */
function literal(text: string): string {
  const json = JSON.stringify(text);
  if (text.split('"').length <= text.split("'").length) return json;
  const body = json
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => (found === "'" ? "\\'" : found === '\\"' ? '"' : found));
  return `'${body}'`;
}

const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (upper) => `_${upper.toLowerCase()}`);

function entrySource(entry: RegistryEntry, entryClass: string): string {
  const flags = Object.entries(entry).filter(([, value]) => typeof value === "boolean");
  const fields = [
    `description=${literal(entry.description)}`,
    ...flags.map(([name, isSet]) => `${snakeCase(name)}=${isSet ? "True" : "False"}`),
    ...(entry.deprecated ? [`successor=${literal(entry.deprecated.successor)}`] : []),
  ];
  const lines = fields.map((field) => `        ${field},\n`).join("");
  return `    ${literal(entry.id)}: ${entryClass}(\n${lines}    ),\n`;
}

// Trailing commas keep one item to a line, so the layout is ruff's for any number of ids.
function registrySource(type: string, name: RegistryName, entries: RegistryEntry[]): string {
  const entryClass = ENTRY_CLASSES[name];
  const ids = entries.map(({ id }) => literal(id));
  const members = ids.length === 1 ? ids[0] : `\n    ${ids.join(",\n    ")},\n`;
  return `${type}: TypeAlias = Literal[${members}]

${name.toUpperCase()}: Final[Mapping[${type}, ${entryClass}]] = {
${entries.map((entry) => entrySource(entry, entryClass)).join("")}}
`;
}

export function pythonFiles(registries: Registries = registered): Files {
  const named = Object.entries(REGISTRY_OF) as [string, RegistryName][];
  return {
    [`${PYTHON_GENERATED}/__init__.py`]: `# ${NOTICE}\n`,
    [`${PYTHON_GENERATED}/pin.py`]: `# ${NOTICE}
from typing import Final

CONTRACT_VERSION: Final = ${literal(CONTRACT_VERSION)}

AG_UI_VERSION: Final = ${literal(AG_UI_VERSION)}
"""The pinned release of @ag-ui/core. It never goes on the wire."""

PROTOCOL_VERSION: Final = ${literal(PROTOCOL_VERSION)}
"""The value of \`protocolVersion\` in the request and in RUN_STARTED."""
`,
    [`${PYTHON_GENERATED}/ids.py`]: `# ${NOTICE}
"""The registered ids: a type and a table for each registry."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from mi_wire.registry import ${[...new Set(Object.values(ENTRY_CLASSES))].sort().join(", ")}

${named.map(([type, name]) => registrySource(type, name, registries[name])).join("\n")}`,
  };
}
