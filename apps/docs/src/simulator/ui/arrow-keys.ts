/** Where an arrow, Home or End key moves in a list, or nothing for any other key. */
export function movedBy(event: KeyboardEvent, index: number, count: number): number | undefined {
  const target = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Home: 0,
    End: count - 1,
  }[event.key];
  if (target === undefined || count === 0 || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return Math.max(0, Math.min(count - 1, target));
}

/** Moves the focus among the buttons of the element that handles the key, and gives the one it reaches. */
export function moveFocus(event: KeyboardEvent, index: number): HTMLButtonElement | undefined {
  const buttons = (event.currentTarget as HTMLElement).querySelectorAll("button");
  const button = buttons[movedBy(event, index, buttons.length) ?? -1];
  button?.focus();
  return button;
}
