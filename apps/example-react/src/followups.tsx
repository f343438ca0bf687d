import type { Thread, Turn } from "@mi-wire/client";
import { use } from "react";
import { keepFocusNearby } from "./keep-focus.ts";
import { Words } from "./words.ts";

/** The agent's suggestions, each as a button that asks it. */
export function Followups({ turn, thread }: { turn: Turn; thread: Thread }) {
  const { page } = use(Words);
  const followups = turn.payloads?.findLast((payload) => payload.name === "mi.followups");
  if (!followups) return null;
  return (
    <fieldset ref={keepFocusNearby} className="followups">
      <legend>{page.followups}</legend>
      {followups.value.questions.map((question, index) => (
        <button key={index} type="button" onClick={() => thread.send(question)}>
          {question}
        </button>
      ))}
    </fieldset>
  );
}
