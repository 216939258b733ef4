/** Focuses an element, and says whether that worked. One that is no control stays focusable only while focused. */
function offerFocus(element?: Element | null) {
  if (!(element instanceof HTMLElement) || !element.textContent) return false;
  // A text box would raise a phone's keyboard.
  if (element.matches(":disabled, select, textarea")) return false;
  const lent = element.tabIndex < 0 && !element.hasAttribute("tabindex");
  const takeBack = () => lent && element.removeAttribute("tabindex");
  if (lent) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const took = document.activeElement === element;
  if (took) element.addEventListener("focusout", () => document.hasFocus() && takeBack(), { once: true });
  else takeBack();
  return took;
}

/**
 * When the focused control is removed or disabled, the focus goes to what stands in its place, or else to
 * what was around it. A browser drops it on the body, and a screen reader then starts from the top.
 */
export function keepFocus() {
  let last: Element | undefined;
  let trail: [parent: Element, index: number][] = [];
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    last = target;
    trail = [];
    for (let each = target; each.parentElement; each = each.parentElement)
      trail.push([each.parentElement, [...each.parentElement.children].indexOf(each)]);
  });

  const isLost = () =>
    last?.matches(":disabled, :not(body *)") &&
    [last, document.body].includes(document.activeElement ?? last);
  function rescue() {
    if (!isLost()) return;
    for (const [parent, index] of trail) {
      if (!parent.matches("body *")) continue;
      const heir = parent.children[index] ?? parent.lastElementChild;
      if ([heir?.querySelector("summary, h1, h2, h3"), heir, parent].some(offerFocus)) return;
    }
  }
  // The rescue waits a frame, so that a screen or dialog that places the focus itself goes first.
  new MutationObserver(() => isLost() && requestAnimationFrame(rescue)).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled"],
  });
}
