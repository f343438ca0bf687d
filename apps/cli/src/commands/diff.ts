import {
  type Bump,
  type Change,
  DiffError,
  diffContracts,
  highest,
  readContract,
} from "@mi-wire/codegen/diff";
import { asText, table } from "@mi-wire/codegen/markdown";
import { parseArguments } from "../arguments.ts";
import { EXIT, type ExitCode } from "../command.ts";
import { columns, counted, printable, printableJson } from "../text.ts";
import { oneOf, UsageError } from "../usage-error.ts";

const HEADINGS = ["Bump", "Where", "Affects", "Deploy first", "Change"];

const rowsOf = (changes: Change[]): string[][] =>
  changes.map(({ bump, where, affects, deployFirst, description }) =>
    [bump, where, affects, deployFirst, description].map(printable),
  );

const summaryLine = (changes: Change[], bump: Bump): string =>
  changes.length === 0
    ? "No changes.\n"
    : `${counted(changes.length, "change")}, needing a ${bump} release.\n`;

const REPORTERS = {
  text: (changes, bump) =>
    (changes.length ? `${columns([HEADINGS, ...rowsOf(changes)])}\n\n` : "") +
    summaryLine(changes, bump),
  json: (changes, bump) => printableJson({ bump, changes }),
  markdown(changes, bump) {
    const rows = rowsOf(changes).map((row) => row.map(asText));
    return `### Contract changes\n\n${summaryLine(changes, bump)}${rows.length ? `\n${table(HEADINGS, rows)}\n` : ""}`;
  },
} satisfies Record<string, (changes: Change[], bump: Bump) => string>;

const FORMATS = Object.keys(REPORTERS) as (keyof typeof REPORTERS)[];

export const help = `Usage: mi-wire diff OLD NEW [--format ${FORMATS.join("|")}]

Lists the changes between two contracts: who is affected, the bump that each needs, and who must
deploy first. OLD and NEW are folders written by mi-wire export schema and export registries.
Exits with 1 when a change needs a major release.
`;

function compare(older: string, newer: string): Change[] {
  try {
    return diffContracts(readContract(older), readContract(newer));
  } catch (error) {
    // JSON that is not one of our schemas may fail anywhere in the walk.
    throw new UsageError(
      error instanceof DiffError
        ? error.message
        : `These contracts cannot be compared: ${(error as Error).message}`,
    );
  }
}

export function run(args: string[]): ExitCode {
  const { values, positionals } = parseArguments(args, {
    format: { type: "string", default: "text" },
  });
  const [older, newer, ...extra] = positionals;
  if (older === undefined || newer === undefined || extra.length > 0)
    throw new UsageError("Name two contracts: mi-wire diff OLD NEW");
  const report = REPORTERS[oneOf(values.format, FORMATS, "format")];
  const changes = compare(older, newer);
  const bump = highest(changes.map((change) => change.bump));
  process.stdout.write(report(changes, bump));
  return bump === "major" ? EXIT.faultsFound : EXIT.passed;
}
