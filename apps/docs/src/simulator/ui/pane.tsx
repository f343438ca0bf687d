import type { ComponentChildren, JSX } from "preact";
import { useFollow } from "./use-follow.ts";

interface Props {
  name: string;
  title: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}

export function Pane({ name, title, note, children }: Props): JSX.Element {
  return (
    <div class="sim-pane" data-pane={name}>
      <div class="sim-pane-head">
        <strong>{title}</strong>
        <span>{note}</span>
      </div>
      {children}
    </div>
  );
}

interface ScrollerProps {
  label: string;
  class?: string;
  /** It scrolls to its end whenever this changes. */
  follows?: unknown;
  children: ComponentChildren;
}

/** A box that scrolls, and so must take the keyboard's focus. */
export function Scroller({
  label,
  class: name = "",
  follows,
  children,
}: ScrollerProps): JSX.Element {
  const box = useFollow(follows, follows !== undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls, and holds no form.
    <div class={`sim-scroller ${name}`} role="group" aria-label={label} tabIndex={0} ref={box}>
      {children}
    </div>
  );
}
