import { createThread } from "@mi-wire/client";
import { toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import { beforeAll, expect, it } from "vitest";
import { emitter } from "../../src/index.ts";
import { handlerOf } from "../support/serve.ts";
import { readConversations } from "./read-answers.ts";

const LANGUAGES = ["en", "de", "fr", "ja"];
const RIGHT = ["cell", "derived", "other"];
const WRONG = ["invented", "misplaced", "miscalculated"];
const MASK = "[…]";

function answerWith(run, { actions, approval }) {
  run.intent({ intent: approval ? "action_request" : "data_question" });
  let message = null;
  for (const { text, chart, facts } of actions) {
    if (chart) {
      run.widget(toWidgetSpec(chart.table)).data(toWidgetData(chart.table), chart.basis, facts);
    } else if (facts) {
      run.facts(facts);
    } else {
      message ??= run.message();
      // Tokens of four characters cut through figures, as a model's do.
      for (const token of text.match(/.{1,4}/gs)) message.write(token);
    }
  }
  message.end();
  if (approval) run.askApproval({ ...approval, message: approval.message.text });
}

/** Plays a conversation, and gives each text as the agent wrote it and as the screen has it. */
async function play({ language, title, turns }) {
  const handler = handlerOf(
    emitter((run) => {
      const turn = turns.find(({ question }) => question === run.question);
      answerWith(run, turn);
    }),
    { log: console.error },
  );
  const thread = createThread({
    url: "https://app.example/copilot",
    fetch: (url, init) => handler(new Request(url, init)),
  });
  const texts = [];
  for (const { question, answer, approval } of turns) {
    await thread.send(question);
    const turn = thread.getSnapshot().turns.at(-1);
    expect(turn.status, question).toBe(approval ? "awaiting_approval" : "finished");
    texts.push({
      language,
      title,
      written: answer,
      shown: turn.text,
      verdicts: turn.figures ?? [],
    });
    if (!approval) continue;
    const [{ message, figures = [] }] = turn.approvals;
    texts.push({ language, title, written: approval.message, shown: message, verdicts: figures });
  }
  return texts;
}

const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * The verdicts with their spans in the agent's text. Undefined if the screen differs from that text
 * by more than masks, each of which stands for a short stretch of one line that has a digit.
 */
function alignVerdicts({ written, shown, verdicts }) {
  let pattern = "";
  let position = 0;
  for (const { start, end, masked } of verdicts) {
    const figure = shown.slice(start, end);
    const original = masked && figure === MASK ? ".{0,3}?\\d.{0,20}?" : escapeRegExp(figure);
    pattern += `${escapeRegExp(shown.slice(position, start))}(${original})`;
    position = end;
  }
  pattern += escapeRegExp(shown.slice(position));
  const match = new RegExp(`^${pattern}$`, "d").exec(written.text);
  return match?.indices.slice(1).map(([start, end], at) => ({ ...verdicts[at], start, end }));
}

const overlap = (a, b) => a.start < b.end && b.start < a.end;
const isMark = ({ verdict, masked }) => masked || verdict !== "backed";

/** One outcome for each labelled figure, and one for each mark on text that is no figure. */
function outcomesOf(text) {
  const { language, title, written } = text;
  const verdicts = alignVerdicts(text) ?? [];
  const strayMarks = verdicts
    .filter((found) => isMark(found) && !written.figures.some((figure) => overlap(figure, found)))
    .map(({ start, end }) => ({ label: "unlabelled", start, end }));
  return [...written.figures, ...strayMarks].map(({ label, start, end }) => {
    const found = verdicts.filter((verdict) => overlap(verdict, { start, end }));
    const before = written.text.slice(0, start).split("\n").at(-1);
    const [after] = written.text.slice(end).split("\n");
    const line = `${before}⟦${written.text.slice(start, end)}⟧${after}`;
    return { language, title, label, line, found, isMarked: found.some(isMark) };
  });
}

const conversations = LANGUAGES.flatMap(readConversations);
const texts = [];
let outcomes = [];

function marksOf(labels, languages = LANGUAGES) {
  const all = outcomes.filter(
    ({ label, language }) => labels.includes(label) && languages.includes(language),
  );
  const marked = all.filter(({ isMarked }) => isMarked).length;
  return { marked, count: all.length, percent: (100 * marked) / all.length };
}

function printRates() {
  const groups = [...RIGHT, ...WRONG].map((label) => [label, [label]]);
  const lines = [["all right", RIGHT], ...groups].map(([name, labels]) => {
    const { marked, count, percent } = marksOf(labels);
    const byLanguage = LANGUAGES.map((language) => {
      const part = marksOf(labels, [language]);
      return `${language} ${part.marked}/${part.count}`;
    });
    return `${name}: ${percent.toFixed(1)}% marked, ${marked}/${count} (${byLanguage.join(", ")})`;
  });
  console.log([...lines, `marks on unlabelled text: ${marksOf(["unlabelled"]).marked}`].join("\n"));
}

function printMisses() {
  const misses = outcomes.filter(({ label, isMarked }) => isMarked !== WRONG.includes(label));
  const lines = misses.map(({ language, title, label, line, found }) => {
    const verdicts = found.map(({ verdict, masked, source }) => ({ verdict, masked, source }));
    return `${label} (${language}, ${title}): ${line}\n  ${JSON.stringify(verdicts)}`;
  });
  console.log(lines.join("\n"));
}

beforeAll(async () => {
  for (const conversation of conversations) texts.push(...(await play(conversation)));
  outcomes = texts.flatMap(outcomesOf);
  printRates();
  if (process.env.LIST_MISSES) printMisses();
});

it("reads 100 answers, and knows each label", () => {
  expect(conversations.flatMap(({ turns }) => turns)).toHaveLength(100);
  const labels = texts.flatMap(({ written }) => written.figures.map(({ label }) => label));
  expect(new Set(labels)).toEqual(new Set([...RIGHT, ...WRONG]));
});

it("shows the agent's text, except for masked figures", () => {
  expect(texts.filter((text) => !alignVerdicts(text))).toEqual([]);
});

it.each([
  ["invented", 95],
  ["misplaced", 90],
  // This kind has no target, so its floor is the first measured rate.
  ["miscalculated", 81],
])("marks %s figures at a rate of at least %i percent", (label, floor) => {
  expect(marksOf([label]).percent).toBeGreaterThanOrEqual(floor);
});

it("marks at most 2% of right figures", () => {
  expect(marksOf(RIGHT).percent).toBeLessThanOrEqual(2);
});

it("marks no id, date, code or small count", () => {
  expect(outcomes.filter(({ label }) => label === "unlabelled")).toEqual([]);
});
