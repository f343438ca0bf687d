import { fromMarkdown } from "mdast-util-from-markdown";
import { toString as textOf } from "mdast-util-to-string";
import { SKIP, visit } from "unist-util-visit";
import type { Page } from "./repository.ts";

export const blocks = (...parts: (string | false | undefined)[]): string =>
  `${parts.filter(Boolean).join("\n\n")}\n`;

/** A code block that no text can close early. Its `marked` lines, counted from 1, stand out. */
export function fence(
  text: string,
  language: string,
  title?: string,
  marked: number[] = [],
): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const marks = "`".repeat(longest + 1);
  const info = [language, title && `title="${title}"`, marked.length > 0 && `{${marked.join()}}`];
  return `${marks}${info.filter(Boolean).join(" ")}\n${text.trimEnd()}\n${marks}`;
}

/** Takes the first heading off as the title. The first paragraph's opening sentence describes it. */
export function splitTitle({ path, markdown }: Page) {
  const nodes = fromMarkdown(markdown).children;
  const heading = nodes.find((node) => node.type === "heading");
  if (heading?.depth !== 1) throw new Error(`${path} needs a "# Title" as its first heading.`);
  const lead = nodes
    .filter((node) => node.type === "paragraph")
    .map((node) => textOf(node).replace(/\s+/g, " "))
    .find((text) => !/^(\||Status:)/.test(text));
  return {
    title: textOf(heading),
    description: lead?.split(/(?<=\.) /)[0],
    body: markdown.slice(heading.position?.end.offset).trimStart(),
  };
}

interface Links {
  /** The new target of a link. */
  target(url: string): string;
  /** Where a code span leads, if it names something that has a page. */
  mention(code: string): string | undefined;
}

/** Edits links where they stand, so that tables and all else keep their source text. */
export function rewriteLinks(markdown: string, { target, mention }: Links): string {
  let result = "";
  let copiedTo = 0;
  visit(fromMarkdown(markdown), (node) => {
    const start = node.position?.start.offset ?? 0;
    const end = node.position?.end.offset ?? 0;
    const replace = (edit: (source: string) => string): void => {
      result += markdown.slice(copiedTo, start) + edit(markdown.slice(start, end));
      copiedTo = end;
    };
    if (node.type === "link" || node.type === "definition") {
      replace((source) => {
        const at = source.lastIndexOf(node.url);
        if (at < 0) return source;
        return source.slice(0, at) + target(node.url) + source.slice(at + node.url.length);
      });
      return SKIP;
    }
    const url = node.type === "inlineCode" && mention(node.value);
    if (url) replace((source) => `[${source}](${url})`);
    return node.type === "heading" ? SKIP : undefined;
  });
  return result + markdown.slice(copiedTo);
}
