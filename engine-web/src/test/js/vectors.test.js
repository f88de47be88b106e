import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "lianliankan";
import { linesOf } from "./project.js";

const fromOne = numbers => numbers.map(n => n + 1);
const fromZero = numbers => numbers.map(n => n - 1);
const shifts = list => list.map(({ from, to }) => fromOne([...from, ...to]));
const MARKS = { ".": "empty", "#": "wall", "~": "gap", "@": "stone" };

function cellOf(text) {
  const [, faces, ice] = text.match(/^(.*?)(\**)$/);
  if (MARKS[text] || !faces) return { kind: MARKS[text] ?? "crate", faces: [], ice: ice.length };
  return { kind: "tiles", faces: faces.split("/"), ice: ice.length };
}

const cellsOf = rows => rows.map(row => row.map(cellOf));

function checkMove(board, expected, version) {
  const { path, effects, board: after } = engine.play(board, fromZero(expected.move));
  const length = path.slice(1).reduce((sum, [row, col], i) => sum + Math.abs(row - path[i][0]) + Math.abs(col - path[i][1]), 0);
  assert.deepEqual([path.length - 2, length, shifts(effects.fell)], [expected.turns, expected.length, expected.falls]);
  if (version === 1) return;
  assert.deepEqual(shifts(effects.slid), expected.slid);
  for (const step of ["uncovered", "cracked", "broken"]) assert.deepEqual(effects[step].map(fromOne), expected[step]);
  assert.deepEqual(after.cells, cellsOf(expected.after));
}

for (const file of ["vectors.jsonl", "vectors-pieces.jsonl"]) {
  test(file, () => {
    const vectors = linesOf(`examples/samples/${file}`).map(line => JSON.parse(line));
    assert.ok(vectors.length >= 30);
    for (const { version, rules: { groups, pairs, sliding, ...rules }, cells, moves, verdict } of vectors) {
      const board = engine.boardFromArray(cellsOf(cells), { ...rules, sliding: sliding === "yes", matching: { groups, pairs } });
      assert.ok(board.equals(String(board)) && board.equals(structuredClone(board)) && board.equals(JSON.parse(JSON.stringify(board))));
      assert.deepEqual(engine.moves(board).map(fromOne), moves.map(({ move }) => move));
      assert.deepEqual(engine.grade(board).map(({ safety }) => safety), moves.map(({ safety }) => safety));
      moves.forEach(move => checkMove(board, move, version));
      const result = engine.solve(board, { proof: true });
      assert.equal(result.verdict, verdict);
      if (verdict === "solvable") assert.ok(engine.replay(board, result.solution).cleared);
      else if (rules.gravity === "none" && sliding !== "yes") assert.ok(engine.checkProof(board, result.proof).valid);
    }
  });
}
