import { canRetry, type Thread } from "@mi-wire/client";
import { useEffect, useState, useSyncExternalStore } from "react";
import { QuestionBox } from "./question-box.tsx";
import { TurnView } from "./turn.tsx";
import { DEFAULT_WORDS, LANGUAGES, Words } from "./words.ts";

export function App({ thread }: { thread: Thread }) {
  const screen = useSyncExternalStore(thread.subscribe, thread.getSnapshot);
  const lastTurn = screen.turns.at(-1);
  const [language, setLanguage] = useState(() => localStorage.getItem("language"));
  const words = LANGUAGES.find(({ labels }) => labels.language === language) ?? DEFAULT_WORDS;

  useEffect(() => {
    document.documentElement.lang = words.labels.language;
    localStorage.setItem("language", words.labels.language);
  }, [words]);

  return (
    <Words value={words}>
      <header>
        <h1>Copilot</h1>
        <select
          aria-label={words.page.language}
          value={words.labels.language}
          onChange={(event) => setLanguage(event.target.value)}
        >
          {LANGUAGES.map(({ labels, page }) => (
            <option key={labels.language} value={labels.language}>
              {page.name}
            </option>
          ))}
        </select>
      </header>
      <main>
        <div className="turns" role="log">
          {screen.turns.map((turn, index) => (
            <TurnView
              key={index}
              turn={turn}
              thread={thread}
              isLast={turn === lastTurn}
              offersRetry={turn === lastTurn && canRetry(screen)}
            />
          ))}
          {/* Outside the turn, since nothing in it is announced while it is `aria-busy`. */}
          <p className="notice stop" role="status">
            {lastTurn?.stop === "sending" && words.labels.stopping}
            {lastTurn?.stop === "failed" && words.labels.stopFailed}
          </p>
        </div>
      </main>
      <QuestionBox thread={thread} isStreaming={lastTurn?.status === "streaming"} />
    </Words>
  );
}
