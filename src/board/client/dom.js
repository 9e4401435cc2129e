// Making elements. A string always becomes text, and never markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener, under the name of its event.
 * @param {Child[]} children
 */
function furnished(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnished(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnished(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );
}

/**
 * @param {Child} label
 * @param {() => void} click
 * @param {Attributes} attributes
 */
export function button(label, click, attributes = {}) {
  return html("button", { type: "button", click, ...attributes }, label);
}

/**
 * A section whose contents are made only when it is first opened.
 * @param {string} title
 * @param {() => Child[]} contents
 */
export function fold(title, contents, open = false) {
  const details = html("details", { open }, html("summary", {}, title));
  const fill = () => details.childElementCount === 1 && details.append(...present(contents()));
  if (open) fill();
  else details.firstElementChild?.addEventListener("click", fill);
  return details;
}

/** @param {string} markup From Herald, which has escaped all text in it. */
export function prose(markup) {
  const element = html("div", { class: "prose" });
  element.innerHTML = markup;
  return element;
}

/**
 * Replaces an element's contents. The keyboard stays in it, on the same `data-id` if that remains.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!hadFocus) return;
  const same = parent.querySelector(`[data-id="${CSS.escape(focused.dataset.id ?? "")}"]:enabled`);
  (same instanceof HTMLElement ? same : parent).focus({ preventScroll: true });
}
