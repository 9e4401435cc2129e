// The page: its heading, the surface, and the tabs that share it.

/** @import { Board } from "./types.js" */
import { sentence } from "./catalogue.js";
import { Refusal, readBoard } from "./cipher.js";
import { button, html, prose, refill } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { Picker } from "./picker.js";
import { Replay } from "./replay.js";
import { Surface } from "./surface.js";

const TOAST_MS = 6000;

class Page {
  #tab = "";
  #toast = html("div", { class: "toast", role: "status" });
  #toastTimer = 0;
  #nav = html("nav", { class: "tabs" });
  #sheet = html("div", { class: "sheet" });

  /**
   * @param {Board} board
   * @param {Draft | undefined} draft
   */
  constructor(board, draft) {
    this.draft = draft;
    this.surface = new Surface(board);
    this.picker = new Picker(this.surface, draft);
    this.editor = draft && new Editor(draft);
    this.replay = board.beats.length
      ? new Replay(this.surface, () => this.show("Board"))
      : undefined;
    const report = html("section", { tabindex: 0 }, prose(board.report));
    /** @type {Record<string, HTMLElement | undefined>} */
    this.panels = {
      Board: this.picker.element,
      Orders: this.editor?.element,
      Replay: this.replay?.element,
      Report: report,
    };

    const score = board.score.map(([who, points]) =>
      html("span", {}, `${who} `, html("b", {}, points)),
    );
    const heading = html(
      "header",
      {},
      html("h1", {}, board.title),
      html("p", {}, board.subtitle),
      html("div", { class: "score" }, ...score),
    );
    this.surface.element.append(this.#toast);
    document.title = `${board.title} · ${board.subtitle}`;
    document.body.append(heading, this.surface.element, this.#sheet, this.#nav);

    this.surface.viewport.onTap = (point) => this.#tap(point);
    addEventListener("keydown", (event) => this.#key(event));
    if (draft && this.editor) this.#follow(draft, this.editor);
  }

  /** @param {string} tab */
  show(tab) {
    this.#tab = document.body.dataset.tab = tab;
    this.#sheet.replaceChildren(this.panels[tab] ?? "");
    this.replay?.stop();
    this.#toast.replaceChildren();
    if (tab === "Replay") this.replay?.render();
    else this.surface.draw(this.surface.board.position);
    this.#refresh(false);
  }

  /** @param {import("./types.js").Point} point */
  #tap(point) {
    if (this.#tab === "Replay") return;
    this.picker.tap(point);
    if (this.#tab !== "Board") this.show("Board");
  }

  /** @param {boolean} typing */
  #refresh(typing) {
    if (this.#tab !== "Replay") this.picker.render();
    if (this.#tab === "Orders" && !typing) this.editor?.render();
    const count = this.draft?.plan.lines.length;
    const isRefused = this.editor?.notes.some(({ tone }) => tone === "fault");
    const tabs = Object.keys(this.panels).filter((tab) => this.panels[tab]);
    const buttons = tabs.map((tab) => {
      const element = button(tab, () => this.show(tab), {
        "aria-current": tab === this.#tab && "page",
        "data-id": tab,
      });
      if (tab === "Orders" && count)
        element.append(html("b", { class: isRefused && "refused" }, String(count)));
      return element;
    });
    const undo = () => this.draft?.undo();
    const attributes = { disabled: !this.draft?.canUndo, "data-id": "Undo" };
    refill(this.#nav, ...buttons, this.draft && button("↶ Undo", undo, attributes));
  }

  /**
   * Shows each change to the draft, and what Herald makes of it.
   * @param {Draft} draft
   * @param {Editor} editor
   */
  #follow(draft, editor) {
    let before = draft.plan.lines.map(sentence);
    draft.listeners.push((typing) => {
      const now = draft.plan.lines.map(sentence);
      const fresh = now.filter((text) => !before.includes(text));
      before = now;
      if (!typing) editor.notes = [];
      this.#refresh(typing);
      this.#announce(
        fresh.length > 2 ? `${fresh.length} orders are in your list.` : fresh.join("; "),
      );
    });
    editor.reply.onVerdict = (notes) => {
      editor.notes = notes;
      editor.showNotes();
      this.#refresh(true);
      const fault = notes.find(({ tone, field }) => tone === "fault" && field);
      if (fault) this.#announce(fault.text, "fault");
    };
    if (draft.seat.delivery.by === "server" && before.length) editor.reply.check();
  }

  /** @param {string} text */
  #announce(text, tone = "") {
    clearTimeout(this.#toastTimer);
    refill(this.#toast, this.#tab === "Board" && text && html("p", { class: tone }, text));
    this.#toastTimer = setTimeout(() => this.#toast.replaceChildren(), TOAST_MS);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isInField =
      event.target instanceof Element && event.target.matches("textarea, input, select");
    if (isInField || event.defaultPrevented) return;
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.draft?.undo();
    else if (this.#tab === "Replay" && steps) this.replay?.step(steps);
    else if (this.#tab === "Board" && event.key === "Escape") this.picker.choose();
  }
}

async function start() {
  const board = await readBoard();
  const draft = board.seat ? new Draft(board.seat) : undefined;
  await draft?.restore();
  const page = new Page(board, draft);
  const isJustPlayed = location.hash === "#replay";
  if (isJustPlayed) history.replaceState(null, "", location.pathname + location.search);
  page.show("Board");
  page.surface.open();
  if (page.replay && (isJustPlayed || board.isHistory)) page.show("Replay");
}

// A newer report's link differs only after the #, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());

start().catch((error) => {
  const old = "This browser cannot show the board. Use a newer one, or just reply to your report.";
  document.body.replaceChildren(
    html("p", { class: "refusal" }, error instanceof Refusal ? error.message : old),
  );
  if (!(error instanceof Refusal)) throw error;
});
