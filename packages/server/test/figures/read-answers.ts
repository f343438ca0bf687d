// Reads the labelled answers, whose notation answers/README.md describes.
import { readFileSync } from "node:fs";

/** A file's `##` sections, each as its title and the text below. */
function sectionsOf(name) {
  const file = readFileSync(new URL(`answers/${name}.txt`, import.meta.url), "utf8");
  const [, ...sections] = file.split(/^## /m);
  return sections.map(splitFirstLine);
}

function splitFirstLine(text) {
  const [first, ...rest] = text.split("\n");
  return [first, rest.join("\n").trim()];
}

function readColumn(heading) {
  const [id, kind] = heading.split(": ");
  if (!kind) return { id, type: "string" };
  if (kind === "date" || kind === "number") return { id, type: kind };
  if (kind === "percent" || kind === "count") return { id, type: "number", format: kind };
  return { id, type: "number", format: "currency", currency: kind };
}

function readChart(section) {
  const [headings, , ...lines] = section
    .match(/^\|.*/gm)
    .map((line) => line.slice(2, -2).split(" | "));
  const columns = headings.map(readColumn);
  const rows = lines.map((cells) =>
    Object.fromEntries(
      columns.map(({ id, type }, at) => [id, type === "number" ? Number(cells[at]) : cells[at]]),
    ),
  );
  const frame = JSON.parse(section.match(/^@frame (.*)/m)[1]);
  const basis = JSON.parse(section.match(/^@basis (.*)/m)[1]);
  return { table: { ...frame, columns, rows }, basis };
}

const CHARTS = new Map(sectionsOf("charts").map(([name, section]) => [name, readChart(section)]));

/** The text without its labels, and the span of each labelled figure in it. */
function removeLabels(labelled) {
  const figures = [];
  let removed = 0;
  const text = labelled.replace(/\{(\w+): ([^}]+)\}/g, (whole, label, figure, offset) => {
    const start = offset - removed;
    figures.push({ label, start, end: start + figure.length });
    removed += whole.length - figure.length;
    return figure;
  });
  return { text, figures };
}

function readTurn(section) {
  const [question, body] = splitFirstLine(section);
  const actions = [];
  let labelledAnswer = "";
  let approval = null;
  for (const line of body.split(/(?<=\n)/)) {
    const chart = line.match(/^@chart (\S+)(?: (.+))?/);
    const facts = line.match(/^@facts (.+)/);
    const request = line.match(/^@approval (\{.*?\}\}) (.+)/);
    if (chart) {
      actions.push({ chart: CHARTS.get(chart[1]), facts: chart[2] && JSON.parse(chart[2]) });
    } else if (facts) {
      actions.push({ facts: JSON.parse(facts[1]) });
    } else if (request) {
      approval = { ...JSON.parse(request[1]), message: removeLabels(request[2]) };
    } else {
      actions.push({ text: removeLabels(line).text });
      labelledAnswer += line;
    }
  }
  return { question, actions, answer: removeLabels(labelledAnswer), approval };
}

export function readConversations(language) {
  return sectionsOf(language).map(([title, section]) => ({
    language,
    title,
    turns: section.split(/^> /m).slice(1).map(readTurn),
  }));
}
