// The draft as an orders form, and the ways in which it leaves the page.

/** @import { Draft } from "./draft.js" */
/** @import { Verdict } from "./types.js" */
import { sentence } from "./catalogue.js";
import { button, html, refill } from "./dom.js";

const WORDS_FOR_THE_DICE = 6;
const CHECK_DELAY_MS = 120;

/** @param {string} text */
const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/**
 * The form, with fresh words for the dice, and for each of its lines the `data-id` of its field.
 * @param {Draft} draft
 */
function filledForm({ seat, plan }) {
  const [nouns, rows] = [seat.nouns.split(" "), seat.form.header.trimEnd().split("\n")];
  const bytes = crypto.getRandomValues(new Uint8Array(WORDS_FOR_THE_DICE));
  rows.push(`salt: ${Array.from(bytes, (byte) => nouns[byte]).join(" ")}`);
  /** @type {Map<number | null, string>} */
  const fields = new Map();
  const list = (/** @type {string} */ name, /** @type {string[]} */ texts) => {
    rows.push(texts.some(oneLine) ? `${name}:` : `${name}: []`);
    for (const [index, text] of texts.map(oneLine).entries()) {
      if (text) fields.set(rows.push(`  - ${text}`), `${name} ${index}`);
    }
  };
  const orders = plan.lines.map(sentence);
  if (seat.isAwaited || orders.some(oneLine)) list("orders", orders);
  if (plan.standing.join("\n") !== seat.standing.join("\n")) list("standing", plan.standing);
  const press = plan.press.filter(({ text }) => text.trim());
  if (press.length) rows.push("press:");
  rows.push(...press.map(({ to, text }) => `  - ${to}: ${JSON.stringify(oneLine(text))}`));
  return { text: [...rows, seat.form.end, ""].join("\n"), fields };
}

/** The buttons that send the draft. With a server, it also has each change checked. */
export class Reply {
  /** @type {(notes: {field?: string, text: string, tone: string}[]) => void} */
  onVerdict = () => {};
  #status = html("div", { class: "status", role: "status" });
  #timer = 0;
  #asked = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    const { delivery } = draft.seat;
    const copy = (primary = false) =>
      button("Copy", () => this.#copy(), { class: primary && "primary" });
    const buttons = html("div", { class: "buttons" });
    if (delivery.by === "server") {
      const play = button("Play the turn", () => this.#play(play), { class: "primary" });
      buttons.append(play);
      draft.listeners.push(() => this.check());
    } else if (delivery.by === "mail") {
      const link = html("a", { class: "primary", href: "mailto:" }, "Open the reply mail");
      link.addEventListener("click", () => (link.href = this.#mailto(delivery)));
      buttons.append(link, copy());
    } else {
      buttons.append(copy(true));
    }
    draft.listeners.push(() => this.#say());
    this.element = html("div", { class: "reply" }, this.#status, buttons);
  }

  check() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask("check"), CHECK_DELAY_MS);
  }

  /** @param {(string | Node)[]} words */
  #say(...words) {
    refill(this.#status, ...words);
  }

  /** @param {{to: string, subject: string}} mail */
  #mailto({ to, subject }) {
    const encoded = (/** @type {string} */ text) => encodeURIComponent(text.toWellFormed());
    const bare = `mailto:${encoded(to).replace("%40", "@")}?subject=${encoded(subject)}`;
    const link = `${bare}&body=${encoded(filledForm(this.draft).text.replaceAll("\n", "\r\n"))}`;
    if (link.length > this.draft.seat.limits.link) {
      this.#copy(
        "These orders are too long for a link, so they are copied. Paste them into the mail.",
      );
      return bare;
    }
    const address = to ? "" : " Address it to where your report came from.";
    this.#say(`Nothing is sent until you send that mail.${address} Herald will answer it.`);
    return link;
  }

  async #copy(
    advice = this.draft.seat.delivery.by === "signing"
      ? "Copied. Save it in a file, and run herald sign on that."
      : "Copied. Paste it into a reply to your report.",
  ) {
    const { text } = filledForm(this.draft);
    try {
      await navigator.clipboard.writeText(text);
      this.#say(advice);
    } catch {
      const field = html(
        "textarea",
        { readonly: true, rows: 5, "aria-label": "Your orders form" },
        text,
      );
      this.#say("This browser will not copy it for you. Select this, and copy it.", field);
      field.select();
    }
  }

  /** @param {HTMLButtonElement} play */
  async #play(play) {
    clearTimeout(this.#timer);
    play.disabled = true;
    this.#say("Playing…");
    const verdict = await this.#ask("turn");
    if (verdict?.accepted && !verdict.held) {
      location.hash = "replay";
      return;
    }
    play.disabled = false;
    if (verdict?.held)
      this.#say("Your orders are held for the next turn. Reload to see if it has come.");
    else if (verdict) this.#say("Nothing was played. Mend what is marked.");
  }

  /** @param {"check" | "turn"} job */
  async #ask(job) {
    const [{ text, fields }, asked] = [filledForm(this.draft), ++this.#asked];
    const gone = "Herald does not answer. Start herald play again, with this game's folder.";
    const response = await fetch(job + location.search, { method: "POST", body: text }).catch(
      () => {},
    );
    if (!response?.ok) return this.#say((await response?.text()) ?? gone);
    /** @type {Verdict} */
    const verdict = await response.json();
    const faults = verdict.faults.map(({ line, cause, remedy }) => ({
      line,
      text: `${cause} ${remedy}`,
    }));
    const notes = Object.entries({ fault: faults, warning: verdict.warnings, odds: verdict.odds });
    if (asked === this.#asked) {
      this.onVerdict(
        notes.flatMap(([tone, all]) =>
          all.map(({ line, text }) => ({ field: fields.get(line), text, tone })),
        ),
      );
    }
    return verdict;
  }
}
