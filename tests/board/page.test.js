// What the page does for any game: the draft, the reply, the replay, and other people's words.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { Desk, launch } from "./desk.js";

const browser = await launch();
after(() => browser.close());

const HOSTILE = `</script><img src=x onerror=alert(1)>&amp;"'`;

/** The Greeks are to move, with the armies in reach of each other. */
function battle(t, ...flags) {
  const desk = Desk.of(t, browser);
  desk.start("trojan-war/1", "troy", "--from", "herald@example.org", ...flags);
  desk.run("autoplay", "troy", "--turns", "4", "--no-pictures");
  return desk;
}

test("a draft is refined, reordered, undone and typed in, and outlasts a reload", async (t) => {
  const desk = battle(t);
  const phone = await desk.board("troy", "greeks");
  const { page } = phone;
  await phone.choose("Agamemnon");
  await phone.aim((await phone.targets("strike"))[0]);
  const [move, attack] = await phone.orders();
  assert.match(await phone.text(), /likely/);
  assert.equal(await page.locator(".marks .order").count(), 2);

  await page.locator('[data-id="refine 1"]').tap();
  await page.getByLabel("How").selectOption("twice, advance");
  await phone.unfold("Only if");
  await phone.press("Set");
  const refined = (await phone.orders())[1];
  assert.match(refined, /^if \w+ is normal, attack \w+ with Agamemnon twice, advance$/);
  await phone.press("Earlier");
  assert.deepEqual(await phone.orders(), [refined, move]);
  for (let count = 0; count < 3; count++) await phone.press("Undo");
  assert.deepEqual(await phone.orders(), [move, attack]);

  await phone.press("Type an order");
  await page.keyboard.type("nestor stays put");
  await phone.unfold("Add a standing order");
  await page.locator(".template", { hasText: "ask me before combat" }).getByRole("button").tap();
  await phone.press("Write a message");
  await page.keyboard.type(`Yield: "now" # ${HOSTILE}`);
  await page.waitForTimeout(200);
  await page.reload();
  assert.deepEqual(await phone.orders(), [move, attack, "nestor stays put"]);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Agamemnon|nestor/);

  const [mail, again] = [await phone.mail(), await phone.mail()];
  assert.equal(mail.to, "herald@example.org");
  assert.match(mail.subject, /^Re: \[troy\] Turn 4, your move/);
  const [first, second] = [mail, again].map(({ body }) => desk.send("check", "troy", body));
  assert.deepEqual(first.orders.toSorted(), [attack, "hold Nestor", move]);
  assert.equal(first.standing.at(-1), "ask me before combat");
  assert.equal(first.press[0].text, `Yield: "now" # ${HOSTILE}`);
  assert.equal(first.words.split(" ").length, 6);
  assert.notEqual(first.words, second.words);

  desk.send("turn", "troy", mail.body);
  desk.run("autoplay", "troy", "--turns", "1", "--no-pictures");
  desk.run("board", "troy", "--code", desk.code("troy", "greeks"), "--out", "board.html");
  await page.reload();
  assert.deepEqual(await phone.orders(), []);
});

test("the suggested turn is accepted, and Copy gives the form", async (t) => {
  const desk = battle(t);
  const phone = await desk.board("troy", "greeks");
  await phone.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.press("Use the suggested turn");
  const orders = await phone.orders();
  await phone.press("Copy");
  await phone.page.getByText("Copied.").waitFor();
  const form = await phone.page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(desk.send("check", "troy", form).orders, orders);
});

test("a replay shows every die of the turn, in order", async (t) => {
  const desk = battle(t);
  const phone = await desk.board("troy");
  assert.equal(await phone.page.locator('[data-id="Orders"]').count(), 0);
  await phone.tab("Replay");
  const [shown, maps, on] = [[], new Set(), phone.page.getByRole("button", { name: "Step on" })];
  for (;;) {
    shown.push(
      ...(await phone.page.locator(".die").evaluateAll((all) => all.map((it) => it.ariaLabel))),
    );
    maps.add(await phone.page.locator(".pane > svg").first().innerHTML());
    if (await on.isDisabled()) break;
    await on.tap();
  }
  const rolls = desk.run("show", "troy").events.flatMap((event) => event.roll ?? []);
  assert.ok(rolls.length > 5 && maps.size > 5);
  assert.deepEqual(shown.map(Number), rolls);
});

test("a tap tells a spectator what a piece or a place is, and a second lets it go", async (t) => {
  const phone = await battle(t).board("troy");
  await phone.unfold("Find a piece");
  await phone.press("Hector");
  const hector = await phone.page.locator(".marks .chosen").boundingBox();
  await phone.press("Done");
  await phone.tapMiddle(hector);
  assert.equal(await phone.text(".heading h2"), "Hector");

  await phone.press("Done");
  const corner = await phone.page.locator(".pane").boundingBox();
  const names = [];
  for (let x = 30; x < 300; x += 45) {
    await phone.page.touchscreen.tap(x, corner.y + 40);
    names.push(await phone.text(".heading h2"));
    if (!(await phone.text()).includes("Also here")) {
      await phone.page.touchscreen.tap(x, corner.y + 40);
      assert.equal(await phone.page.locator(".heading").count(), 0);
      break;
    }
    await phone.press("Done");
  }
  assert.match(names.at(-1), /[A-Z]\d+/);
});

test("a tap is answered within 100 ms", async (t) => {
  const phone = await battle(t).board("troy", "greeks");
  const times = await phone.page.evaluate(async () => {
    const times = [];
    for (const key of ["Agamemnon", "Odysseus", "Menelaus", "Teucer", "Meriones"]) {
      const began = performance.now();
      document.querySelector(`.chip[data-key="${key}"]`).click();
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(performance.now() - began);
      document.querySelector(".heading button").click();
    }
    return times.sort((one, other) => one - other);
  });
  t.diagnostic(`${times.map(Math.round).join(", ")} ms`);
  assert.ok(times[2] < 100, `the middle tap took ${times[2]} ms`);
});

test("a keyboard alone gives an order on a wide screen", async (t) => {
  const desk = battle(t);
  const phone = await desk.board("troy", "greeks", { viewport: { width: 1280, height: 800 } });
  const { page } = phone;
  const reach = async (selector) => {
    for (let count = 0; count < 80; count++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus`).count()) return page.keyboard.press("Enter");
    }
    assert.fail(`Tab never reaches ${selector}`);
  };
  await reach('.chip[data-key="Nestor"]');
  await reach(".offer");
  assert.equal(await phone.text('[data-id="Orders"] b'), "1");
  await page.keyboard.press("Control+z");
  assert.equal(await page.locator('[data-id="Orders"] b').count(), 0);

  const sight = () => page.locator(".marks").getAttribute("style");
  const before = await sight();
  await page.locator(".pane").press("+");
  assert.notEqual(await sight(), before);
});

test("names and press stay text", async (t) => {
  const desk = Desk.of(t, browser);
  const name = "<b onclick=x>&lt;</script>";
  desk.start("iliad/2", "duel", "--player", `p1="${name}" <p1@example.org>`, "--bot", "p2=novice");
  const press = `press:\n  all: ${JSON.stringify(HOSTILE)}`;
  desk.send(
    "turn",
    "duel",
    `code: ${desk.code("duel", "p1")}\norders:\n- play my best card\n${press}`,
  );
  desk.run("site", "duel", "site");
  const game = `site/${fs.readdirSync(desk.path("site")).find((it) => it.startsWith("duel"))}`;

  for (const seat of ["p1", undefined]) {
    const phone = await desk.board("duel", seat);
    assert.ok((await phone.text("header")).includes(name));
    assert.ok((await phone.page.locator(".pane").textContent()).includes(name));
    await phone.tab("Report");
    assert.ok((await phone.text()).includes(HOSTILE));
    await phone.tab("Replay");
    while (!(await phone.text()).includes(name)) await phone.press("Step on");
    assert.equal(await phone.page.locator("img, [onclick], [onerror]").count(), 0);

    for (const list of ["site/index.html", `${game}/index.html`]) {
      await phone.page.goto(desk.url(list));
      assert.ok((await phone.text("body")).includes(name));
      assert.equal(await phone.page.locator("img, script, [onclick]").count(), 0);
    }
  }
});
