import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { blocks, fence } from "../markdown.ts";
import { type Page, ROOT } from "../repository.ts";

const help = (...command: string[]): string =>
  execFileSync(process.execPath, [join(ROOT, "apps/cli/dist/mi-wire.cjs"), ...command, "--help"], {
    encoding: "utf8",
  });

export function commandPage(): Page {
  const overview = help();
  const names = overview.match(/(?<=^\s*)[a-z]+(?= {2,}[A-Z])/gm);
  if (!names) throw new Error("mi-wire --help lists no commands.");
  const markdown = blocks(
    "# Command help",
    "This is what each command's `--help` prints. [The command](../cli.md) covers the config file and the reports.",
    fence(overview, "text"),
    ...names.flatMap((name) => [`## ${name}`, fence(help(name), "text")]),
  );
  return { path: "docs/generated/cli.md", markdown };
}
