import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { Game, parseCampaign } from "lianliankan";
import { JAVA, ROOT } from "./project.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
let server, browser, address;

before(async () => {
  server = spawn(JAVA, ["examples/web/Serve.java", "0"], { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  [address] = String(await once(server.stdout, "data")).match(/http\S+/);
  const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map(folder => join(folder, "chromium")).find(existsSync);
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  server.kill();
  await browser?.close();
});

/** Opens the page, on a kept game if one is given. */
async function open(device, game) {
  const localStorage = game ? [{ name: "lianliankan", value: game.save() }] : [];
  const page = await browser.newPage({ ...device, storageState: { origins: [{ origin: new URL(address).origin, localStorage }] } });
  page.on("pageerror", error => assert.fail(error));
  await page.goto(address);
  await page.waitForSelector(".tiles");
  return page;
}

const kept = async page => Game.restore(await page.evaluate(() => localStorage.getItem("lianliankan")));
const tilesLeft = (page, count) => page.waitForFunction(n => document.querySelectorAll(".tiles").length === n, count);

/** Taps where the page draws a cell, whether or not it has turned the board. */
async function tap(page, board, [row, col]) {
  const box = await page.locator("#board").boundingBox();
  const turned = board.cols > board.rows && box.width < box.height;
  const side = box.width / (turned ? board.rows : board.cols);
  const [x, y] = turned ? [row, col] : [col, row];
  await page.touchscreen.tap(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
}

/** Plays the level to its end, by the solution of a twin of the page's game. */
async function clearLevel(page) {
  const twin = await kept(page);
  twin.resume();
  for (const move of twin.solve().solveResult.solution) {
    const [first, second] = [move.slice(0, 2), move.slice(2, 4)];
    const { board } = twin.select(first).state;
    const ways = twin.waysTo(second).map(String);
    await tap(page, board, first);
    await tap(page, board, second);
    if (ways.length > 1) await page.locator("dialog[open] button").nth(ways.indexOf(String(move))).tap();
    const { state } = twin.play(move);
    await tilesLeft(page, state.board.tileCount);
    if (state.status !== "playing") return;
  }
}

test("by touch on a phone: the first level, a reload, and the last level to a win", async () => {
  const page = await open(PHONE);
  await clearLevel(page);
  await page.getByText("Next level").tap();
  await page.getByRole("heading", { name: /^2\// }).waitFor();
  const { board } = (await kept(page)).state;
  await page.reload();
  await tilesLeft(page, board.tileCount);
  assert.ok((await kept(page)).state.board.equals(board));

  const game = new Game({ campaign: "pieces", seed: 1 });
  for (let left = parseCampaign("pieces").levels.length; left > 1; left--) {
    game.solve().solveResult.solution.forEach(move => game.play(move));
    game.nextLevel();
  }
  const last = await open(PHONE, game);
  await clearLevel(last);
  await last.getByText("You won").waitFor();
  assert.equal((await kept(last)).state.status, "won");
});

test("by keyboard and mouse, with faces that look like markup", async () => {
  const board = '"<b>x</b>" "<b>x</b>" A\nB B A';
  const page = await open({}, new Game({ level: { board, name: "<i>name</i>", hints: 1, shuffles: 1 }, seed: 1 }));
  assert.equal(await page.getByText("<b>x</b>").count(), 2);
  assert.equal(await page.locator("b, i").count(), 0);
  for (const key of ["ArrowLeft", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await tilesLeft(page, 4);
  await page.keyboard.press("u");
  await tilesLeft(page, 6);
  await page.click("#shuffle");
  await page.getByText("Shuffled.").waitFor();
  await page.click("#hint");
  await page.locator(".hinted").nth(1).waitFor();
  for (const tile of await page.$$(".hinted")) await tile.click();
  await tilesLeft(page, 4);
});
