// Only compiled: the types take ordinary use, and refuse mistakes.
import { Board, DealError, Game, boardFromArray, deal, hint, play, solve, type Move } from "lianliankan";

const { board, solution } = deal({ rows: 8, cols: 12, gravity: "split-vertical", ice: 4, winRate: "hard", seed: 7n });
const next: Board = play(board, solution[0]).board;
const move: Move | null = hint(String(next), { seconds: 1 }).move;
solve(boardFromArray([[1, null], [{ faces: ["A", 1], ice: 1 }, { kind: "stone" }]], { empty: 0 }), { proof: true }).proof?.[0].apart;

const game = new Game({ campaign: { levels: [{ rows: 4, cols: 4, goal: { 1: 2 } }] } });
if (move) game.play(move).changed.forEach(({ id, position: [row, col] }) => id + row + col);
export const reasonOf = (error: unknown) => (error instanceof DealError ? error.reason : null);

// @ts-expect-error
deal({ gravity: "sideways" });
// @ts-expect-error
deal({ random: true }).solution;
// @ts-expect-error
game.play([0, 0, 1]);
