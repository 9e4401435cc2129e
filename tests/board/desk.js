// A folder in which to run Herald, and a phone on which to open what it writes.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const HERALD = process.env.HERALD ?? path.join(ROOT, "target/debug/herald");
const KEY = fs.readFileSync(path.join(ROOT, "turn_files/example/example.key"), "utf8");
const ID = "00112233445566778899aabbccddeeff";
const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

export function launch() {
  const paths = process.env.PATH.split(path.delimiter).map((it) => path.join(it, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? paths.find(fs.existsSync) });
}

export class Desk {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "herald-board-"));
  options = { cwd: this.folder, encoding: "utf8", env: { ...process.env, HERALD_KEY: KEY } };
  #endings = [];
  /** Whatever a page has thrown, logged as an error, or asked for from elsewhere. */
  mishaps = [];

  constructor(browser) {
    this.browser = browser;
  }

  /** A desk that is cleared when the test ends, which fails if a page has had a mishap. */
  static of(test, browser) {
    const desk = new Desk(browser);
    test.after(async () => {
      await desk.clear();
      assert.deepEqual(desk.mishaps, []);
    });
    return desk;
  }

  async clear() {
    for (const ending of this.#endings.reverse()) await ending();
    fs.rmSync(this.folder, { recursive: true });
  }

  path(name) {
    return path.join(this.folder, name);
  }

  run(...words) {
    const run = spawnSync(HERALD, [...words, "--json"], this.options);
    assert.ok([0, 4].includes(run.status), `herald ${words.join(" ")}: ${run.stdout}${run.stderr}`);
    return JSON.parse(run.stdout);
  }

  start(scenario, game, ...flags) {
    return this.run("new", scenario, game, "--id", ID, "--no-pictures", ...flags);
  }

  code(game, seat) {
    const turn = String(this.run("status", game).turn).padStart(4, "0");
    const form = fs.readFileSync(this.path(`${game}/${turn}/private/${seat}/orders.yaml`), "utf8");
    return /^code: (.*)$/m.exec(form)[1];
  }

  /** Gives the form to `check`, or to `turn`. */
  send(command, game, form) {
    fs.writeFileSync(this.path("orders.yaml"), form);
    return this.run(command, game, "orders.yaml", ...(command === "turn" ? ["--no-pictures"] : []));
  }

  async board(game, seat, device) {
    const code = seat ? ["--code", this.code(game, seat)] : [];
    this.run("board", game, ...code, "--out", "board.html");
    assert.ok(fs.statSync(this.path("board.html")).size < 1e6);
    return this.open(this.url("board.html"), device);
  }

  url(name) {
    return pathToFileURL(this.path(name)).href;
  }

  async open(url, device = PHONE) {
    const context = await this.browser.newContext({ reducedMotion: "reduce", ...device });
    this.#endings.push(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on("pageerror", (error) => this.mishaps.push(error.stack));
    page.on("dialog", (dialog) => this.mishaps.push(dialog.message()));
    page.on("console", (it) => it.type() === "error" && this.mishaps.push(it.text()));
    page.on("request", (request) => {
      const isLocal = /^(file|data|mailto):|^http:\/\/127\.0\.0\.1:/.test(request.url());
      if (!isLocal) this.mishaps.push(request.url());
    });
    await page.goto(url);
    await page.waitForSelector(".tabs, body > .refusal");
    return new Phone(page);
  }

  /** Starts `herald play`, and gives what it prints. */
  async play(...words) {
    const server = spawn(HERALD, ["play", ...words, "--no-browser", "--json"], this.options);
    this.#endings.push(() => server.kill());
    let printed = "";
    while (!printed.endsWith("}\n")) printed += (await once(server.stdout, "data"))[0];
    return JSON.parse(printed);
  }
}

/** What a thumb can do. */
export class Phone {
  constructor(page) {
    this.page = page;
  }

  press(name) {
    return this.page.getByRole("button", { name }).first().tap();
  }

  tab(name) {
    return this.page.locator(`.tabs [data-id="${name}"]`).tap();
  }

  unfold(title) {
    return this.page.locator("summary", { hasText: title }).first().tap();
  }

  text(selector = ".sheet") {
    return this.page.locator(selector).innerText();
  }

  /** The keys of the pieces in the tray whose names fit. */
  tray(hasText = /./) {
    const chips = this.page.locator(".tray .chip", { hasText });
    return chips.evaluateAll((all) => all.map((chip) => chip.dataset.key));
  }

  tapMiddle({ x, y, width, height }) {
    return this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** Finds a piece by the tray, and then chooses it with a tap on the surface, if it lies there. */
  async choose(key) {
    await this.page.locator(`.chip[data-key="${key}"]`).first().tap();
    const name = await this.text(".heading h2");
    const ring = await this.page.locator(".marks .chosen").boundingBox();
    if (!(await this.page.locator(".marks .chosen").getAttribute("points"))) return;
    await this.press("Done");
    await this.tapMiddle(ring);
    if ((await this.text(".heading h2")) !== name) {
      await this.page.locator(`.chip[data-key="${key}"]`).tap();
    }
  }

  /** The marks of a stroke that are in sight and clear of the zoom buttons: their keys and middles. */
  targets(stroke = "") {
    return this.page.locator(`.target${stroke && `.${stroke}`}`).evaluateAll((marks) =>
      marks.flatMap((mark) => {
        const { left, top, width, height } = mark.firstElementChild.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + Math.min(height / 2, 22)];
        const around = [-20, 0, 20];
        const isClear = around.every((dx) =>
          around.every((dy) => document.elementFromPoint(x + dx, y + dy)?.matches(".pane")),
        );
        return isClear ? [{ key: mark.dataset.key, x, y }] : [];
      }),
    );
  }

  /** Taps a mark, and the first offer if that asks which is meant. */
  async aim({ x, y }) {
    await this.page.touchscreen.tap(x, y);
    if (await this.page.getByRole("button", { name: "Back", exact: true }).isVisible()) {
      await this.page.locator(".offer").first().tap();
    }
  }

  async done() {
    if (await this.page.locator(".heading").isVisible()) await this.press("Done");
  }

  async orders() {
    await this.tab("Orders");
    return this.page.locator("ol textarea").evaluateAll((all) => all.map((it) => it.value));
  }

  /** Presses the reply button, and gives the mail that it would open. */
  async mail() {
    await this.tab("Orders");
    const link = this.page.getByRole("link", { name: "Open the reply mail" });
    await link.evaluate((it) => it.addEventListener("click", (event) => event.preventDefault()));
    await link.tap();
    const url = new URL(await link.getAttribute("href"));
    return { to: url.pathname, ...Object.fromEntries(url.searchParams) };
  }
}
