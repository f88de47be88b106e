// How long one call blocks. Each row is timed in a new worker, so that it does not run on code compiled for another.
import { once } from "node:events";
import { Worker, isMainThread, parentPort, workerData } from "node:worker_threads";
import { figure, quantile, written } from "./figures.js";

const SEEDS = 300;
const SIZE = { rows: 10, cols: 16 };
const FALLING = { ...SIZE, gravity: "down" };
const RULED = { ...SIZE, rules: ["lock 1 = 2 3", "turning down left"] };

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
  "`game.play`, with gravity": [midGame(FALLING), onGame("play", legal => legal[0])],
  "`game.shuffle`, with gravity": [midGame(FALLING), onGame("shuffle")],
  "`game.hint`": [midGame(SIZE), onGame("hint")],
  "`game.hint`, with gravity": [midGame(FALLING), onGame("hint")],
  "`game.hint`, under house rules": [midGame(RULED), onGame("hint")],
  "`Game.restore`, after 79 moves": [(engine, seed) => played(engine, FALLING, seed, 79), ({ Game }, save) => () => Game.restore(save)],
};

/** Returns the rows of a table in Markdown. */
export async function measureCalls() {
  const lines = [];
  for (const row of Object.keys(ROWS)) {
    const [times] = await once(new Worker(new URL(import.meta.url), { workerData: row }), "message");
    lines.push(`| ${row} | ${figure(quantile(times, 0.5))} | ${written(quantile(times, 0.99).value)} |`);
  }
  return lines;
}

if (!isMainThread) {
  const engine = await import("../../../target/package/index.js");
  const [inputOf, callOf] = ROWS[workerData];
  const times = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const call = callOf(engine, inputOf(engine, seed));
    const start = performance.now();
    call();
    times.push(performance.now() - start);
  }
  parentPort.postMessage(times);
}
