/**
 * A ref for controls that may go away. If they have the focus then, it moves to the nearest ancestor
 * with a `tabIndex`. It would otherwise fall to the body, and a screen reader would lose its place.
 */
export function keepFocusNearby(controls: HTMLElement | null): () => void {
  // React runs this clean-up before it takes the element out of the page.
  return () => {
    if (controls?.contains(document.activeElement))
      controls.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
  };
}
