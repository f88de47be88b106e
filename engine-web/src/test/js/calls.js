// How long one call blocks. Each row is timed in a new worker, so that it does not run on code compiled for another.
import { once } from "node:events";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { figure, quantile } from "./figures.js";
import { llk } from "./project.js";

const MOST_SEEDS = 1000;
const SECONDS_A_ROW = 7;
const SIZE = { rows: 10, cols: 16 };
const FALLING = { ...SIZE, gravity: "down" };
const RULED = { ...SIZE, rules: ["lock 1 = 2 3", "turning down left"] };
const PIECES = { ...SIZE, ice: 16, crates: 4, stacks: 8, sliding: true };

/** The save of a game after so many moves, chosen with no look ahead, as a player might. */
function played({ Game, moves }, level, seed, count) {
  const game = new Game({ level, seed });
  for (let move = 0; move < count && game.state.status === "playing"; move++) {
    const legal = moves(game.state.board);
    game.play(legal[(seed + 7 * move) % legal.length]);
  }
  return game.save();
}

const midGame = level => (engine, seed) => played(engine, level, seed, 20);
const midBoard = level => (engine, seed) => String(engine.Game.restore(midGame(level)(engine, seed)).state.board);
const onBoard = name => (engine, text) => () => engine[name](text);

let designed;
const longCampaign = () => (designed ??= llk(["campaign", "--levels", 120, "--mechanics", "all", "--seed", 1]));

let baked;
const bakedLevel = ({ bake }) => (baked ??= bake({ levels: [{ ...FALLING, difficulty: "hard" }] }, { seed: 1 }).text);

const onGame = (method, prepare = () => undefined) => ({ Game, moves }, save) => {
  const game = Game.restore(save);
  const argument = prepare(moves(game.resume().state.board));
  return () => game[method](argument);
};

// For each row: what makes its input from a seed, and what makes the call to time from that input.
const seedAlone = (_, seed) => seed;
const ROWS = {
  "`deal`": [seedAlone, ({ deal }, seed) => () => deal({ ...SIZE, seed })],
  "`deal`, with gravity": [seedAlone, ({ deal }, seed) => () => deal({ ...FALLING, seed })],
  "`deal`, with pieces and sliding": [seedAlone, ({ deal }, seed) => () => deal({ ...PIECES, seed })],
  "`solve`": [midBoard(SIZE), onBoard("solve")],
  "`solve`, with gravity": [midBoard(FALLING), onBoard("solve")],
  "`grade`": [midBoard(SIZE), onBoard("grade")],
  "`rate`": [midBoard(SIZE), onBoard("rate")],
  "`game.play`, with gravity": [midGame(FALLING), onGame("play", legal => legal[0])],
  "`game.shuffle`, with gravity": [midGame(FALLING), onGame("shuffle")],
  "`game.hint`": [midGame(SIZE), onGame("hint")],
  "`game.hint`, with gravity": [midGame(FALLING), onGame("hint")],
  "`game.hint`, with pieces and sliding": [midGame(PIECES), onGame("hint")],
  "`game.hint`, under house rules": [midGame(RULED), onGame("hint")],
  "`game.rewind`, with gravity": [midGame(FALLING), onGame("rewind")],
  "`new Game`, a baked level from its text": [bakedLevel, ({ Game }, campaign) => () => new Game({ campaign }).state],
  "`new Game`, one of 120 parsed levels": [longCampaign, ({ Game, parseCampaign }, text) => {
    const campaign = parseCampaign(text);
    return () => new Game({ campaign, levelId: campaign.levels[0].id, seed: 1 }).state;
  }],
  "`Game.restore`, after 79 moves": [(engine, seed) => played(engine, FALLING, seed, 79), ({ Game }, save) => () => Game.restore(save)],
  "`parseCampaign`, 120 levels": [longCampaign, ({ parseCampaign }, text) => () => parseCampaign(text)],
  "`game.save`, 120 levels": [longCampaign, ({ Game }, campaign) => {
    const game = new Game({ campaign, seed: 1 });
    return () => game.save();
  }],
};

/** Returns the rows of a table in Markdown. */
export async function measureCalls() {
  const lines = [];
  for (const row of Object.keys(ROWS)) {
    const [times] = await once(new Worker(new URL(import.meta.url), { workerData: row }), "message");
    lines.push(`| ${row} | ${times.length} | ${figure(quantile(times, 0.5))} | ${figure(quantile(times, 0.99))} |`);
  }
  return lines;
}

if (!isMainThread) {
  const engine = await import("../../../target/package/index.js");
  const [inputOf, callOf] = ROWS[workerData];
  inputOf(engine, 0); // An input that all seeds share is made here, before the row's time starts.
  const times = [];
  for (const end = performance.now() + 1000 * SECONDS_A_ROW; times.length < MOST_SEEDS && performance.now() < end; ) {
    const call = callOf(engine, inputOf(engine, times.length));
    const start = performance.now();
    call();
    times.push(performance.now() - start);
  }
  parentPort.postMessage(times);
}
