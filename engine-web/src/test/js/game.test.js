import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, checkSave, parseCampaign, savedData } from "lianliankan";
import { onJvm } from "./project.js";

const byId = pieces => new Map(pieces.map(piece => [piece.id, piece]));

test("a view follows a whole campaign by ids, and the JVM's referee accepts the save", () => {
  let now = 0;
  const seed = 2n ** 62n + 1n;
  const game = new Game({ campaign: "pieces", seed, clock: () => (now += 7) });
  const view = byId(game.state.pieces);
  const follow = ({ kind, removed, added, changed, state }) => {
    assert.notEqual(kind, "refused");
    removed.forEach(({ id }) => view.delete(id));
    [...added, ...changed].forEach(piece => view.set(piece.id, piece));
    assert.deepEqual(view, byId(state.pieces));
    return state;
  };
  for (let state = game.state; state.status !== "won"; ) {
    if (state.status === "cleared") state = follow(game.nextLevel());
    if (state.canShuffle) follow(game.shuffle());
    for (const [index, move] of game.solve().solveResult.solution.entries()) {
      state = follow(game.play(move));
      if (index === 1) [follow(game.undo()), follow(game.redo())];
      if (state.status !== "playing") break;
    }
  }
  assert.equal(onJvm("Judge", [game.seed], game.save()), `won ${game.state.score}`);
  assert.equal(onJvm("Judge", ["1"], game.save()), "WRONG_BOARD");
});

test("a level with a goal, a power-up and data is saved, restored and refereed", () => {
  const level = { board: "pieces: yes\nA B* B\nC C A", goal: { B: 2 }, mistakeLimit: 2, hints: Infinity, stars: [1], data: { theme: "snow" } };
  const game = new Game({ level, seed: 1 });
  assert.equal(game.select([0, 1]).refusal, "frozen");
  assert.deepEqual(game.use("torch", { thaw: [[0, 1]] }).changed.map(({ face, ice }) => [face, ice]), [["B", 0]]);
  assert.ok(game.play([0, 0, 1, 0]).mistake);

  const restored = Game.restore(game.save({ data: { coins: "3" } }));
  assert.deepEqual(savedData(restored.save({ data: { coins: "4" } })), { coins: "4" });
  assert.deepEqual(restored.resume().state.pieces, game.state.pieces);
  restored.select([0, 1]);
  assert.deepEqual(restored.waysTo([0, 2]), [[0, 1, 0, 2]]);
  const { status, stars, mistakes, hintsLeft, level: { data } } = restored.select([0, 2]).state;
  assert.deepEqual([status, stars, mistakes, hintsLeft, data], ["won", 1, 1, null, { theme: "snow" }]);

  const powerUps = { torch: { uses: 1, allows: (state, edits) => edits.thaw.length === 1 && state.movesPlayed === 0 } };
  assert.ok(checkSave(restored.save(), { level, seed: 1, powerUps }).won);
  assert.equal(checkSave(restored.save(), { level, seed: 1 }).foul, "not-allowed");
});

test("the clock is the caller's", () => {
  let now = 0;
  const game = new Game({ level: { rows: 2, cols: 2, timeLimitMs: 1000 }, clock: () => now });
  now = 400;
  assert.equal(game.state.timeLeftMs, 600);
  now = 1000;
  assert.equal(game.state.status, "time-up");
  assert.equal(game.continueFor(5000).state.timeLeftMs, 5000);
});

test("a campaign of options has a text that plays alike", () => {
  const campaign = { name: "Words", levels: [{ rows: 2, cols: 4, words: "cat,猫\ndog,狗" }, { rows: 4, cols: 6, looks: 2.5, ice: 2 }] };
  const { text, levels } = parseCampaign(campaign);
  assert.equal(levels.length, 2);
  assert.ok(new Game({ campaign: text, seed: 1 }).state.board.equals(new Game({ campaign, seed: 1 }).state.board));
});
