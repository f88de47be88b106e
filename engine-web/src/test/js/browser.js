// Serves the example page, and plays it as a person does: by what is on the screen.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Game } from "lianliankan";
import { JAVA, ROOT } from "./project.js";

export const PHONE = { width: 390, height: 844, hasTouch: true };
export const DESKTOP = { width: 1280, height: 800 };
const KEY = "lianliankan";

const onPath = (...names) => names.flatMap(name => process.env.PATH.split(delimiter).map(folder => join(folder, name))).find(existsSync);

export const CHROMIUM = {
  browser: "chrome",
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
};
export const FIREFOX = {
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr"),
  extraPrefsFirefox: { "dom.w3c_touch_events.enabled": 1 },
};

export async function launch(options) {
  const browser = await puppeteer.launch(options);
  const server = spawn(JAVA, ["-XX:TieredStopAtLevel=1", "examples/web/Serve.java", "0"], { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
  return {
    async newTab(device) {
      const page = await browser.newPage();
      await page.setViewport(device);
      return new Tab(page, address);
    },
    async close() {
      server.kill();
      await browser.close();
    },
  };
}

class Tab {
  errors = [];

  constructor(page, address) {
    Object.assign(this, { page, address });
    page.setDefaultTimeout(20_000);
    page.on("pageerror", error => this.errors.push(error.message));
    page.on("console", message => message.type() === "error" && this.errors.push(message.text()));
  }

  /** Puts a game, a text or nothing into storage, from a document that runs no script. */
  async store(game, others = {}) {
    await this.page.goto(`${this.address}page.css`);
    await this.page.evaluate(texts => {
      localStorage.clear();
      for (const [key, text] of Object.entries(texts)) if (text) localStorage.setItem(key, text);
    }, { [KEY]: game instanceof Game ? game.save() : game, ...others });
  }

  async visit() {
    await this.page.goto(this.address);
    await this.page.waitForSelector(".tiles, dialog[open]");
  }

  /** Opens a kept game, and goes on with it. */
  async play(game, others) {
    await this.store(game, others);
    await this.visit();
    await this.answer("Go on");
    await this.until(() => document.querySelector(".tiles:not(:empty)"));
    await this.rest();
  }

  async close() {
    await this.page.close();
    assert.deepEqual(this.errors.filter(text => !/favicon|404/.test(text)), []);
  }

  /** Waits until the page takes a new press for a new one. */
  rest = () => sleep(420);
  until = (test, ...args) => this.page.waitForFunction(test, { polling: 30 }, ...args);
  text = selector => this.page.$eval(selector, found => found.textContent.trim());
  count = selector => this.page.$$eval(selector, all => all.length);
  stored = (key = KEY) => this.page.evaluate(name => localStorage.getItem(name), key);
  kept = async () => Game.restore(await this.stored());
  tilesLeft = count => this.until(n => document.querySelectorAll(".tiles").length === n, count);
  choices = () => this.page.$$eval("dialog[open] button", all => all.map(button => button.textContent));

  async says(selector, words) {
    await this.until((where, part) => document.querySelector(where)?.textContent.includes(part), selector, words).catch(async () => {
      assert.fail(`${selector} does not say "${words}". The page says: ${await this.page.evaluate(() => document.body.innerText)}`);
    });
  }

  asks = question => this.says("dialog[open]", question);

  /** The middle of the element that has this selector and begins with this text. */
  pointOf = (selector, text = "") =>
    this.page.$$eval(selector, (all, start) => {
      const { x, y, width, height } = all.find(found => found.textContent.startsWith(start)).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, text);

  /** Where a cell is drawn, whether or not the page has turned the board. */
  async pointOfCell({ rows, cols }, [row, col]) {
    const box = await this.page.$eval("#board", board => board.getBoundingClientRect().toJSON());
    const turned = cols > rows && box.width < box.height;
    const side = box.width / (turned ? rows : cols);
    const [x, y] = turned ? [row, col] : [col, row];
    return [box.x + (x + 0.5) * side, box.y + (y + 0.5) * side];
  }

  /** A touch on a phone and a click elsewhere, held down while `during` runs. */
  async press([x, y], during) {
    if (this.page.viewport().hasTouch) {
      const touch = await this.page.touchscreen.touchStart(x, y);
      await during?.();
      await touch.end();
    } else {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      await during?.();
      await this.page.mouse.up();
    }
  }

  async pressButton(selector) {
    await this.press(await this.pointOf(selector));
  }

  /** A press takes the tile under it, so this waits until all tiles have reached their cells. */
  async pressCells(board, ...cells) {
    await this.until(() => !document.getAnimations().some(animation => animation.transitionProperty === "translate"));
    for (const cell of cells) await this.press(await this.pointOfCell(board, cell));
  }

  async answer(label) {
    await this.until(start => [...document.querySelectorAll("dialog[open] button")].some(button => button.textContent.startsWith(start)), label);
    await this.rest();
    await this.press(await this.pointOf("dialog button", label));
  }

  /** Holds a key down until it has repeated for longer than a double tap. */
  async holdKey(key, during) {
    await this.page.keyboard.down(key);
    await during?.();
    for (let repeat = 0; repeat < 6; repeat++) {
      await sleep(100);
      await this.page.keyboard.down(key);
    }
    await this.page.keyboard.up(key);
  }
}
