// Turns of each game, played by tapping alone on a phone, and then given to `turn`.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Desk, launch } from "./desk.js";

const browser = await launch();
after(() => browser.close());

/** Sends what the board holds. Herald must understand each order in the words that were shown. */
async function send(desk, game, phone) {
  const [orders, { body }] = [await phone.orders(), await phone.mail()];
  assert.notDeepEqual(orders, []);
  assert.deepEqual(desk.send("check", game, body).orders.toSorted(), orders.toSorted());
  desk.send("turn", game, body);
  return orders;
}

/** Gives an order to the first of these pieces that has a mark of this stroke in sight. */
async function order(phone, keys, stroke, pick = (targets) => targets[0]) {
  for (const key of keys) {
    await phone.choose(key);
    const targets = await phone.targets(stroke);
    const target = pick(targets);
    if (target) await phone.aim(target);
    await phone.done();
    if (target) return { piece: key, target: target.key };
  }
  assert.fail(`none of ${keys} has a mark for ${stroke}`);
}

test("The Trojan War: a set-up, a march and a charge", async (t) => {
  const desk = Desk.of(t, browser);
  desk.start("trojan-war/1", "troy", "--bot", "trojans=novice");

  let phone = await desk.board("troy", "greeks");
  const post = await order(phone, ["Ajax"], "move");
  assert.deepEqual(await send(desk, "troy", phone), [
    "deploy default",
    `deploy Ajax at ${post.target}`,
  ]);
  assert.equal(desk.run("show", "troy", "--piece", "Ajax").at, post.target);

  phone = await desk.board("troy", "greeks");
  const march = await order(phone, ["Diomedes"], "move", (all) => all.at(-1));
  assert.deepEqual(await send(desk, "troy", phone), [`move Diomedes to ${march.target}`]);

  phone = await desk.board("troy", "greeks");
  const { piece, target } = await order(phone, await phone.tray(), "strike");
  assert.match(
    (await send(desk, "troy", phone)).at(-1),
    new RegExp(`^attack ${target} with ${piece}`),
  );
  const turn = desk.run("status", "troy").turn - 1;
  const { events } = desk.run("show", `troy/${String(turn).padStart(4, "0")}`);
  assert.ok(events.some((it) => it.event === "attack" && it.attacker === piece));
  assert.equal(desk.run("verify", "troy").replayed, turn + 2);
});

test("Iliad: cards are played, and then an army is attacked", async (t) => {
  const desk = Desk.of(t, browser);
  desk.start("iliad/3", "siege", "--bot", "p2=novice", "--bot", "p3=novice");

  let phone = await desk.board("siege", "p1");
  const cards = await phone.tray(/Hoplite/);
  for (const card of cards.slice(0, 2)) await order(phone, [card], "touch");
  const plays = await send(desk, "siege", phone);
  assert.equal(plays.filter((line) => /^play hoplite \d/.test(line)).length, 2);

  phone = await desk.board("siege", "p1");
  await phone.choose((await phone.tray(/Archer|Chariot/))[0]);
  await phone.page
    .locator("details", { hasText: "Attack" })
    .evaluate((it) => it.open || it.firstChild.click());
  await phone.page.locator(".offer", { hasText: "attack p" }).first().tap();
  await phone.done();
  assert.match((await send(desk, "siege", phone)).at(-1), /^attack p[23]'s /);
  assert.ok(desk.run("verify", "siege").replayed > 2);
});

test("Gang Warfare: moves over open ground, and then blows", async (t) => {
  const desk = Desk.of(t, browser);
  desk.start(
    "gang-warfare/raid",
    "raid",
    "--bot",
    "p2=novice",
    "--bot",
    "p3=novice",
    "--players",
    "3",
  );

  let phone = await desk.board("raid", "p1");
  for (const hero of ["Antilochus", "Hector"]) await order(phone, await phone.tray(hero), "move");
  const moves = await send(desk, "raid", phone);
  assert.deepEqual(
    moves.map((line) => line.split(" ")[0]),
    ["Antilochus", "Hector"],
  );

  phone = await desk.board("raid", "p1");
  await order(phone, await phone.tray(), "strike");
  assert.match((await send(desk, "raid", phone))[0], / (charges?|shoots?|challenges) /);
  assert.equal(desk.run("verify", "raid").replayed, 3);
});

test("Hellenes: a sacrifice, and then a card and a march", async (t) => {
  const desk = Desk.of(t, browser);
  desk.start("hellenes/431", "war", "--bot", "athens=novice");

  let phone = await desk.board("war", "sparta");
  await phone.choose((await phone.tray(/\(\d\)/))[0]);
  await phone.page
    .locator("details")
    .first()
    .evaluate((it) => it.open || it.firstChild.click());
  await phone.press(/^sacrifice \d+ to Ares/);
  await send(desk, "war", phone);

  phone = await desk.board("war", "sparta");
  const { target } = await order(phone, ["Sparta"], "touch");
  const [card, march] = await send(desk, "war", phone);
  assert.match(card, /^play \d+ for actions$/);
  assert.match(march, new RegExp(`^move all from Sparta to (the )?${target}`));
  assert.ok(desk.run("verify", "war").replayed > 2);
});

test("The open table: a roll and a draw, and then a card is given", async (t) => {
  const desk = Desk.of(t, browser);
  desk.start("open-table/standard", "mill", "--bot", "p2=novice");

  let phone = await desk.board("mill", "p1");
  for (const [key, offer] of [
    ["dice", /^roll 2d6$/],
    ["pile deck", /^draw 3 cards$/],
  ]) {
    await phone.choose(key);
    await phone.page
      .locator("details")
      .first()
      .evaluate((it) => it.open || it.firstChild.click());
    await phone.press(offer);
    await phone.done();
  }
  assert.deepEqual(await send(desk, "mill", phone), ["roll 2d6", "draw 3 cards"]);

  phone = await desk.board("mill", "p1");
  await phone.choose("card 0");
  await phone.press(/^give /);
  assert.match((await send(desk, "mill", phone))[0], /^give the .+ of .+ to p2$/);
  assert.equal(desk.run("verify", "mill").replayed, 5);
});
