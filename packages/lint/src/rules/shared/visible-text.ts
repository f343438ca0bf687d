import { shownTextOf } from "@mi-wire/contract";
import { isAnswer, textOf } from "@mi-wire/stream";
import type { Hooks, Report } from "../../rule.ts";
import { quote } from "../../wording.ts";
import { columnsOf } from "./columns.ts";

/** Gives the part of a text that is at fault, if there is one. */
type Search = (text: string) => string | undefined;

interface TextCheck {
  inCell: Search;
  inMessage: Search;
  /** Follows the quoted part in the finding, as in "which is …". */
  explanation: string;
}

/** Hooks that search what the user reads: a widget's string cells, a payload's prose and the assistant's messages. */
export function checkVisibleText(
  report: (report: Report) => void,
  { inCell, inMessage, explanation }: TextCheck,
): Hooks {
  return {
    widget({ widgetId: id, value, before: { spec } }) {
      if (value?.phase !== "data" || !spec) return;
      for (const { column, cells, pathOf } of columnsOf(spec, value.widgetData)) {
        // Text in any other column is mi/widget-mismatch's to report.
        if (column.type !== "string") continue;
        const row = cells.findIndex((cell) => typeof cell === "string" && inCell(cell));
        if (row < 0) continue;
        const part = quote(inCell(cells[row] as string));
        const message = `The column ${quote(column.id)} holds ${part}, ${explanation}.`;
        report({ message, path: ["value", ...pathOf(row)], cause: id });
      }
    },
    CUSTOM({ name, value }) {
      const part = inMessage(shownTextOf(name, value));
      if (!part) return;
      const message = `${name} holds ${quote(part)}, ${explanation}.`;
      report({ message, path: ["value"], cause: name });
    },
    // The whole text is searched, as a delta may end anywhere, even inside a surrogate pair.
    runEnd({ model }) {
      for (const message of model.messages.all) {
        const part = isAnswer(message) && inMessage(textOf(message));
        if (!part) continue;
        const finding = `The message ${quote(message.id)} holds ${quote(part)}, ${explanation}.`;
        report({ message: finding, cause: "text" });
      }
    },
  };
}
