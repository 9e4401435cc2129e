// Sentences with blanks, filled in from lists.

/** @import { Template } from "./types.js" */
import { joined } from "./catalogue.js";
import { button, html } from "./dom.js";

/**
 * A list to choose from. A phrase that is nothing shows as a dash.
 * @param {string[]} phrases
 * @param {string} label
 */
export function chooser(phrases, label) {
  const options = phrases.map((phrase) => html("option", { value: phrase }, phrase || "—"));
  return html("select", { "aria-label": label }, ...options);
}

/**
 * @param {Template[]} templates
 * @param {string} verb
 * @param {(text: string) => void} use
 */
export function templateRows(templates, verb, use) {
  return templates.map((template) => {
    const parts = template.map((phrases) =>
      phrases.length > 1 ? chooser(phrases, `${phrases.find(Boolean)}, or another`) : phrases[0],
    );
    const text = () => joined(parts.map((part) => (typeof part === "string" ? part : part.value)));
    const shown = parts.flatMap((part) => (part === "," ? [part] : [" ", part]));
    return html(
      "div",
      { class: "template" },
      html("p", {}, ...shown),
      button(verb, () => use(text())),
    );
  });
}
