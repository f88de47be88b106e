import assert from "node:assert/strict";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { FormatError, Game, Progress, bake, checkSave, parseCampaign, savedData } from "lianliankan";
import { remoteGame, won } from "./games.js";
import { linesOf, onJvm } from "./project.js";

const { code } = transformSync(linesOf("engine-web/src/test/js/rules.ts").join("\n"), { loader: "ts" });
const { ruleBook } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const OWN = `level: Rockets
size: 4 x 8
faces: 4
rule: rocket 1

level: Storm
size: 6 x 8
rule: gusts 3
rule: one-turn
rule: rocket 2
rule: lock 1 = 3
`;

const gameUnder = (rule, board = "A A B B") => new Game({ level: { board, rules: ["own"] }, ruleBook: { own: rule }, seed: 1, clock: () => 0 });

test("under built-in rules and rules in TypeScript, the JVM deals the same, accepts the games and reaches the same progress", () => {
  const campaign = parseCampaign(`${parseCampaign("rules").text}\n${OWN}`, { ruleBook });
  const games = campaign.levels.map(({ id }) => won(new Game({ campaign, levelId: id, seed: 9 })));
  const progress = games.reduce((before, game) => before.after(campaign, game), Progress.empty());
  assert.equal(progress.passedIds().length, 13);
  assert.ok(games[11].state.movesPlayed < 16, "a rocket has hit");
  const answers = onJvm("JudgeRules", ["9"], [campaign.text, ...games.map(game => game.save())].join("\f"));
  assert.deepEqual([bake(campaign, { seed: 9 }).text, String(progress)], answers.split("\f"));
});

test("the book goes to all that reads a rule's line, and a name that it lacks is refused", () => {
  const course = { campaign: OWN, levelId: "Storm", seed: 2 };
  const game = won(new Game({ ...course, ruleBook }));
  const save = game.save({ data: { coins: "1" } });
  const level = structuredClone(game.state.level);
  const readers = [
    options => Game.restore(save, options).state.status === "won",
    options => checkSave(save, { ...course, ...options }).won,
    options => savedData(save, options).coins === "1",
    options => parseCampaign(OWN, options).levels[0].rules[0] === "rocket 1",
    options => new Game({ level, ...options }).state.level.rules.length === 4,
    options => new Game({ level: { rows: 2, cols: 2, rules: ["gusts 1"] }, ...options }).state.status === "playing",
  ];
  for (const read of readers) {
    assert.ok(read({ ruleBook }));
    assert.throws(() => read({}), error => error instanceof FormatError && error.problems[0].code === "unknown-rule");
  }
  assert.deepEqual(new Game({ level: { ...level, rules: [...level.rules, "moves 40"] }, ruleBook }).state.level.rules.slice(3), ["lock 1 = 3", "moves 40"]);
  assert.throws(() => new Game({ level: { ...level, rules: [] }, ruleBook }), /can gain rules/);
});

test("a wrong line is reported with its place, and a wrong rule by its name", () => {
  const picky = words => {
    words.skip("at");
    if (words.nextCell()[0] > 0 || words.nextGravity() !== "up") throw new RangeError("Too low.");
    return { status: () => "Fine." };
  };
  const parse = line => parseCampaign(`level: L\nsize: 2 x 2\nrule: ${line}`, { ruleBook: { ...ruleBook, picky } });
  assert.deepEqual(parse("picky at 1 2 up").levels[0].rules, ["picky at 1 2 up"]);
  for (const [line, cause] of [["rocket", /face is missing/], ["gusts x", /x/], ["one-turn 2", /too much/], ["picky at 2 2 up", /Too low/]]) {
    assert.throws(() => parse(line), ({ problems: [problem] }) => problem.line === 3 && cause.test(problem.cause));
  }
  assert.throws(() => gameUnder({ forbid: () => "No." }), { name: "TypeError", message: /ruleBook.own must be a rule/ });
  assert.throws(() => gameUnder({ forbids: () => true }).play([0, 0, 0, 1]), { name: "TypeError", message: /own.forbids\(\) must be a string/ });
  assert.throws(() => gameUnder({ afterMove: () => ({ thaw: [[0, 0]] }) }).play([0, 0, 0, 1]), /impossible edit/);
});

test("whatever a rule throws reaches the caller, and the game stays as it was", () => {
  for (const thrown of [new SyntaxError("mine"), Object.freeze(new RangeError("frozen")), "a string", null]) {
    for (const method of ["locks", "forbids", "path", "anchors", "afterMove", "loses"]) {
      let broken = false;
      const game = gameUnder({ [method]: () => { if (broken) throw thrown; } }, "gravity: down\nB B\nA A");
      const before = game.save();
      broken = true;
      assert.throws(() => game.play([1, 0, 1, 1]), error => error === thrown, method);
      broken = false;
      assert.equal(game.save(), before);
      assert.equal(game.play([1, 0, 1, 1]).kind, "matched");
    }
    const fail = () => { throw thrown; };
    assert.throws(() => gameUnder({ status: fail }).state.ruleStatus, error => error === thrown);
    if (!(thrown instanceof RangeError)) assert.throws(() => gameUnder(fail), error => error === thrown);
  }
});

test("a rule sees its situation, holds pieces and draws its own path", () => {
  let seen;
  const game = gameUnder({
    anchors: (_before, [, col], { faces }) => col === 0 && faces[0] === "B",
    path: () => [[1, 0], [2, 0], [2, 1], [1, 1]],
    afterMove(before, move, now) {
      const last = now.after(now.moves()[0]);
      seen = [before.isLegal(move), now.movesMade, now.revivals, now.faces, now.toCollect, now.stages[0].effects.removed, last.isWon(), last.withBoard("A A").count("A")];
    },
  }, "gravity: down\nB B\nA A");
  const { path, state } = game.play([1, 0, 1, 1]);
  assert.deepEqual([path.length, state.board.faceAt(0, 0), state.board.faceAt(1, 1)], [4, "B", "B"]);
  assert.deepEqual(seen, [true, 1, 0, ["A", "B"], {}, [[1, 0], [1, 1]], true, 2]);
});

test("a front end learns of locks, badges, stages, losses and revivals", () => {
  const level = { board: "K K\nA A\nB B", rules: ["lock K = A", "turning up", "moves 1"] };
  const game = new Game({ level, seed: 1 });
  const { whyForbidden, veto, description, state } = game.select([1, 0]);
  assert.deepEqual([veto, description, state.endless], ["forbidden", whyForbidden, false]);
  assert.deepEqual(state.ruleMarks.slice(1, 3), [{ position: [0, 1], whyLocked: null, badges: ["key"] }, { position: [1, 0], whyLocked: whyForbidden, badges: [] }]);
  assert.equal(state.ruleStatus[0], "Keys left: 2");
  const { stages, state: lost } = game.play([0, 0, 0, 1]);
  assert.deepEqual(stages.map(({ board, effects }) => [board.faceAt(0, 0), effects.fell.length]), [[null, 0], ["A", 4]]);
  assert.deepEqual([lost.status, lost.canRevive], ["lost", true]);
  assert.equal(game.revive().state.revivals, 1);
  assert.equal(checkSave(won(game).save(), { level, seed: 1 }).foul, "not-allowed");
  assert.ok(checkSave(game.save(), { level, seed: 1, revivals: 1 }).won);
  assert.ok(new Game({ level: { board: "A A", rules: ["refill"] } }).state.endless);
  assert.ok(gameUnder({ refills: true, afterMove: () => null }).state.endless);
});

test("a power-up freezes and lets fall, and the referee is shown that", () => {
  const level = { board: "A A\nB B\n. ." };
  const edits = { freeze: [[0, 0]], fall: [{ gravity: "down", topLeft: [0, 0], bottomRight: [2, 0] }] };
  const game = new Game({ level, seed: 1 });
  const { board } = game.use("frost", edits).state;
  assert.deepEqual([board.cellAt(1, 0).ice, board.faceAt(2, 0), board.faceAt(2, 1)], [1, "B", null]);
  let shown;
  assert.ok(checkSave(game.save(), { level, seed: 1, powerUps: { frost: { uses: 1, allows: (_, used) => Boolean((shown = used)) } } }).valid);
  assert.deepEqual(shown, { remove: [], thaw: [], break: [], add: [], ...edits });
});

test("a worker plays and restores under its book, and passes on what a rule throws", async context => {
  const fail = () => { throw new RangeError("mine"); };
  const broken = { status: now => now.movesMade > 0 && fail(), loses: now => now.movesMade > 1 && fail() };
  const game = remoteGame(context, { ruleBook: { ...ruleBook, broken } });
  await game.start({ campaign: OWN, seed: 1 });
  const { ruleStatus, ruleMarks } = await game.restore(await game.save());
  assert.deepEqual([ruleStatus, ruleMarks.map(({ badges }) => badges[0]).join("")], [["Rockets: 8"], "🚀".repeat(8)]);

  await game.start({ level: { board: "A A B B C C", rules: ["broken"] } });
  const { kind, state } = await game.play([0, 0, 0, 1]);
  assert.equal(kind, "matched");
  assert.throws(() => state.ruleStatus, { name: "RangeError", message: "mine" });
  await assert.rejects(game.play([0, 2, 0, 3]), { name: "RangeError", message: "mine" });
  assert.equal((await game.state()).movesPlayed, 1);
});

test("a refill's stage names the cells that it filled", () => {
  const game = new Game({ level: { rows: 4, cols: 4, rules: ["refill"] }, seed: 1 });
  const { board, effects } = game.play(game.hint().move).stages[1];
  assert.equal(effects.edited.length, 2);
  for (const { at, cell } of effects.edited) assert.deepEqual(cell, board.cellAt(...at));
});
