import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Game, deal, parseCampaign, rate, shuffle } from "lianliankan";
import { linesOf, llk } from "./project.js";

const SEEDS = [0, 2026, -1, 2n ** 63n - 1n];
const PAIRED = { rows: 4, cols: 6, matching: { groups: [["F", "G"]], pairs: [{ left: ["a", "b"], right: ["x"] }] } };
const USUAL = { rows: 8, cols: 10, kinds: 16 };
const PIECES = { ...USUAL, ice: 10, crates: 4, stones: 2, stacks: 6 };
const NAMED = {
  scattered: { rows: 20, cols: 20, pairs: 140, kinds: 10 },
  "scattered, large": { rows: 70, cols: 70, pairs: 300 },
  "scattered, large, down": { rows: 70, cols: 70, pairs: 1500, gravity: "down" },
  "a corridor of walls": { layout: "X X X X X\n# # # # X\nX X X X X\nX # # # #\nX X X X .", border: "closed", turns: 0, tilesPerFace: 2 },
  "group and pair": PAIRED,
  "own faces": { ...PAIRED, faces: ["a", "F", "x", "G"] },
  "own tiles": { ...PAIRED, tiles: ["a", "F", "x", "G"] },
  "some sprites": { rows: 4, cols: 6, faces: [11, 12, 13, 14, 15, 16], tilesPerFace: 6 },
  words: { ...PAIRED, words: [["OK", "OK"], ["big", "大"], ["cat", "猫"], ["large", "大"], ["猫", "gato"]] },
  "general plain": { ...PIECES, random: true },
  "general no turns": { rows: 20, cols: 20, pairs: 10, turns: 0 },
};

// These are slow, so they are pinned for one seed. Some are repeated under a gravity.
const SINGLE = {
  sliding: { ...PIECES, turns: 1, sliding: true },
  looks: { ...PIECES, looks: 7 },
  "win rate": { ...USUAL, winRate: 0.5 },
  large: { rows: 32, cols: 32, kinds: 30, ice: 90, stones: 40, stacks: 50, looks: 4 },
  twins: { ...USUAL, looks: 1.3 },
  band: { ...PIECES, difficulty: "hard" },
  "out of reach": { ...USUAL, looks: 40, effort: 500 },
};

const dealt = options => SEEDS.map(seed => deal({ ...options, seed }).board);
const plain = options => deal({ ...options, random: true, seed: 1 }).board;
const shuffled = (board, options) => SEEDS.map(seed => shuffle(board, { ...options, seed }).board);
const ruled = (rule, seed, more) => new Game({ level: { rows: 6, cols: 10, kinds: 10, ice: 4, stones: 2, rules: [rule], ...more }, seed });
const goalUnder = rule => ({ goal: { 2: rule === "refill" ? 12 : 4 } });

// The cases of PinnedDealsTest, by their names.
const CASES = [
  [/^rule and (.+) looks$/, looks => [ruled("lock 1 = 2 3", 7, { looks: +looks, effort: 500 }).state.board]],
  [/^rule (.+) shuffled$/, rule => SEEDS.map(seed => ruled(rule, seed, goalUnder(rule)).shuffle().state.board)],
  [/^rule (.+)$/, rule => SEEDS.map(seed => ruled(rule, seed, goalUnder(rule)).state.board)],
  [/^rescued (.+)$/, gravity => [shuffle(plain({ rows: 16, cols: 16, stones: 90, gravity }), { loosen: true, seed: 7 }).board]],
  [/^general shuffled$/, () => shuffled(plain(PIECES))],
  [/^general shuffled to looks$/, () => shuffled(plain(USUAL), { looks: 3, orEasier: true })],
  [/^general loosened$/, () => shuffled("pieces: yes\nA/B/C/A . B**\n. * C*", { loosen: true })],
  [/^general (\w+) pieces$/, gravity => dealt({ ...PIECES, gravity })],
  [/^general (?:(none|down|inward) )?(.+)$/, (gravity, name) => [deal({ ...SINGLE[name], gravity, seed: 7 }).board]],
  [/^(\d+) x (\d+)( plain)?$/, (rows, cols, random) => dealt({ rows: +rows, cols: +cols, random: Boolean(random) })],
  [/^(\d+) x (\d+) shuffled$/, (rows, cols) => shuffled(plain({ rows: +rows, cols: +cols }))],
  [/^(\d+) turns (\w+)( built)?$/, (turns, border, built) => dealt({ rows: built ? 12 : 6, cols: built ? 70 : 10, turns: +turns, border })],
  [/^layout (\w+)( held down)?$/, (layout, held) => dealt({ layout, ...(held && { hold: true, gravity: "down" }) })],
  [/^campaign level (\d+)$/, n => [new Game({ level: parseCampaign("classic").levels[n - 1], seed: 1 }).state.board]],
  [/^(\w+) (easy|medium|hard|expert)$/, (gravity, difficulty) => [deal({ gravity, difficulty, seed: 7 }).board]],
  [/^([a-z-]+)( built)?$/, (gravity, built) => dealt({ gravity, ...(built && { rows: 25, cols: 34 }) })],
];

function boardsOf(name) {
  if (NAMED[name]) return dealt(NAMED[name]);
  const [pattern, boards] = CASES.find(([pattern]) => pattern.test(name)) ?? assert.fail(`No case for ${name}`);
  return boards(...name.match(pattern).slice(1));
}

const list = items => `[${items.join(", ")}]`;
const MARKS = { empty: ".", wall: "#", gap: "~", stone: "@" };
const spell = ({ kind, faces, ice }) => MARKS[kind] ?? faces.join("/") + "*".repeat(ice);

/** What Java's Board.toString gives, by which boards with pieces are pinned. */
function drawn(rows, { turns, border, gravity, sliding }) {
  const rules = `// ${turns} turns, ${border} border, gravity ${gravity}, equal faces${sliding ? ", sliding" : ""}\n`;
  const classic = turns === 2 && border === "open" && gravity === "none" && !sliding;
  const widths = rows[0].map((_, col) => Math.max(...rows.map(row => row[col].length)));
  const lines = rows.map(row => row.map((cell, col) => cell.padEnd(widths[col])).join(" ").trimEnd());
  return (classic ? "" : rules) + lines.join("\n");
}

function digest({ cells, rules }) {
  const rows = cells.map(row => row.map(spell));
  const text = /[*/@~]/.test(rows.join()) ? drawn(rows, rules) : list(rows.map(list));
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

// Each of these takes seconds in Node, and the cheaper steered deals run the same code.
const SLOW = ["out of reach", "none expert", "down expert", "left easy", "inward easy", "general inward large"];

test("the pinned deals", () => {
  for (const line of linesOf("engine-solver/src/test/resources/dev/lianliankan/deal/pinned-deals.txt")) {
    const [name] = line.split(":");
    if (SLOW.includes(name)) continue;
    assert.equal(`${name}: ${boardsOf(name).map(digest).join(" ")}`, line);
  }
});

for (const options of [
  { preset: "traditional" },
  { layout: "heart", gravity: "left", "hold-open": true, ice: 4, "tiles-per-face": 6 },
  { rows: 8, cols: 12, ice: 10, crates: 4, stones: 2, stacks: 6, gravity: "down" },
  { rows: 6, cols: 8, turns: 1, sliding: true, border: "closed" },
  { rows: 8, cols: 10, kinds: 16, looks: 4, ice: 6 },
  { rows: 8, cols: 10, kinds: 20, "win-rate": "medium", gravity: "down" },
]) {
  const flags = Object.entries({ ...options, seed: 5 }).flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, value]));
  test(`llk deal ${flags.join(" ")}`, () => {
    assert.ok(deal({ ...options, seed: 5 }).board.equals(llk(["deal", ...flags])));
  });
}

test("a rating is the JVM's", () => {
  const { board } = deal({ rows: 6, cols: 10, ice: 5, gravity: "left", seed: 1 });
  const here = rate(board, { games: 200, seed: 3 });
  const there = JSON.parse(llk(["rate", "-", "--json", "--games", 200, "--seed", 3], String(board)));
  assert.equal(here.winRate.rate, there.winRate);
  assert.ok(Math.abs(here.looks - there.looks) < 0.001);
});
