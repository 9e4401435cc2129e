// The board on a site, and the board that `herald play` serves.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { Desk, launch } from "./desk.js";

const browser = await launch();
after(() => browser.close());

const SITE = "https://example.org/games";

/** Mails the new reports through a `sendmail` that keeps them, and gives the newest link to a board. */
function mailedLink(desk) {
  fs.writeFileSync(desk.path("sendmail"), '#!/bin/sh\ncat > "$(dirname "$0")/sent.eml"\n', {
    mode: 0o755,
  });
  fs.writeFileSync(
    desk.path("mail.yaml"),
    `sendmail: ./sendmail\nfrom: herald@example.org\nsite: ${SITE}/\n`,
  );
  desk.run("mail", "send", "duel", "--no-pictures");
  const mail = fs.readFileSync(desk.path("sent.eml"), "utf8").replace(/=\r?\n/g, "");
  const [link] = /https:\/\/example\.org\/games\/\S+#\d+\.[0-9a-f]+/.exec(mail);
  return link.replace(SITE, desk.url("site"));
}

test("a report's link opens its reader's board, and no other link does", async (t) => {
  const desk = Desk.of(t, browser);
  desk.start("iliad/2", "duel", "--player", "p1=p1@example.org", "--bot", "p2=novice");
  const first = mailedLink(desk);
  desk.run("site", "duel", "site");
  const phone = await desk.open(first);
  const refusal = async (url) => (await desk.open(url)).text(".refusal");
  assert.match(await refusal(first.replace(/#.*/, "")), /the link in your report/);
  assert.match(
    await refusal(first.replace(/.$/, (it) => (it === "0" ? "1" : "0"))),
    /the link in your report/,
  );
  assert.match(await refusal(first.replace("seat-p1", "seat-p2")), /the link in your report/);

  await phone.press("Use the suggested turn");
  const { to, body } = await phone.mail();
  assert.equal(to, "herald@example.org");
  desk.send("turn", "duel", body);
  const second = mailedLink(desk);
  assert.match(await refusal(second), /the site is still at turn 0/);
  desk.run("site", "duel", "site");
  assert.match(await refusal(first), /out of date/);
  const oldKey = second.replace(/\w+$/, first.slice(-32));
  assert.match(await refusal(oldKey), /the link in your report/);

  await phone.page.goto(second);
  await phone.page.locator("header", { hasNotText: "turn 0," }).waitFor();
  await phone.page.getByRole("link", { name: "The whole story" }).tap();
  await phone.page.getByRole("link", { name: "Watch turn 1", exact: true }).tap();
  await phone.page.locator(".replay").waitFor();
  assert.match(await phone.text("header"), /turn 1, for spectators/);
});

test("herald play checks orders as they come, and plays them as signed turns", async (t) => {
  const desk = Desk.of(t, browser);
  const { url, folder } = await desk.play("trojan-war/1");
  const phone = await desk.open(url);
  const play = async () => {
    await phone.tab("Orders");
    await phone.press("Play the turn");
    await phone.page.locator(".replay").waitFor();
    await phone.tab("Board");
  };
  await phone.press(/^deploy default/);
  await play();

  await phone.tab("Orders");
  await phone.press("Type an order");
  await phone.page.keyboard.type("move Ajax to W1");
  assert.match(await phone.text('[data-notes="orders 0"] .fault'), /Ajax/);
  await phone.press("Play the turn");
  await phone.page.getByText("Nothing was played").waitFor();
  assert.equal(desk.run("status", folder).turn, 2);

  await phone.press("Use the suggested turn");
  await play();
  assert.match(await phone.text("header"), /game-turn 2 of/);
  assert.equal(desk.run("verify", folder).replayed, desk.run("status", folder).turn + 1);
});
