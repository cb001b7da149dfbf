/** A ref for what replaces a form. The button she pressed has gone, and her place would go with it. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
