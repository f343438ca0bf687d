import { describe, expect, test } from "vitest";
import { faulty, project, request } from "./cli.ts";

const FILES = {
  "a.sse": faulty.replace('"delta":"', '"delta":"Größe 日本 '),
  "a.request.json": request.replace("{", '{"größe":1,'),
  "mi-wire.config.json": '{"rules":{"mi/number-before-data":"warning"}}',
  "baseline.json": '{"version":1,"failing":["payload/größe"]}',
};

const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

describe.each(Object.entries(ENCODINGS))("files in %s with a byte order mark", (_name, encode) => {
  test.each([
    ["lint a.sse", /größe.*warning {2}mi\/number-before-data/s],
    ["lint - < a.sse", /warning {2}mi\/number-before-data/],
    ["fold a.sse", /Größe 日本/],
    ["conformance --role payload --baseline baseline.json", /FAIL payload\/größe/],
  ])("give the same from mi-wire %s", (command, shown) => {
    const encoded = Object.entries(FILES).map(([name, text]) => [name, encode(text)]);
    const [plain, marked] = [FILES, Object.fromEntries(encoded)].map((files) => {
      const { status, stdout, stderr } = project(files).shell(`mi-wire ${command}`);
      return { status, stdout, stderr };
    });
    expect(plain.stdout).toMatch(shown);
    expect(marked).toEqual(plain);
  });
});
