/** Rows and columns count from 0. A path round an open board visits row or column -1, or one past the last. */
export type Position = readonly [row: number, col: number];
export type Link = readonly [row: number, col: number, otherRow: number, otherCol: number];
export type Slide = readonly [pusherRow: number, pusherCol: number, partnerRow: number, partnerCol: number, stopRow: number, stopCol: number];
export type Move = Link | Slide;
/** An integer of 64 bits: a safe integer, a bigint, or its digits. Answers give the digits. */
export type Seed = number | bigint | string;
/** Answers give faces as text, in Unicode normal form C: the face 7 is "7". */
export type Face = string | number;

export type Gravity = "none" | "down" | "up" | "left" | "right" | "outward" | "inward" | `${"split" | "gather" | "shear"}-${"vertical" | "horizontal"}`;
export type Difficulty = "easy" | "medium" | "hard" | "expert";
export type Safety = "safe" | "lost" | "unknown";
/** Reasons are Java's enum constants in lower case with hyphens, such as "no-path". More may be added. */
export type Reason = string;

export interface Rules {
  /** The most turns of a path. Classic: 2. */
  readonly turns: number | "any";
  readonly border: "open" | "closed";
  readonly gravity: Gravity;
  readonly sliding: boolean;
  /** The faces of a group all match. Those of a pair match the other side only. */
  readonly matching: {
    readonly groups?: readonly (readonly Face[])[];
    readonly pairs?: readonly { readonly left: readonly Face[]; readonly right: readonly Face[] }[];
  };
}

export interface Cell {
  readonly kind: "empty" | "wall" | "gap" | "stone" | "crate" | "tiles";
  /** The tiles of a stack, top first. */
  readonly faces: readonly string[];
  /** Layers of ice; those of a crate too. */
  readonly ice: number;
}

/** What JSON and `postMessage` keep of a Board. */
export interface BoardData {
  readonly rows: number;
  readonly cols: number;
  /** Counts buried and frozen tiles. A board is cleared at 0. */
  readonly tileCount: number;
  readonly rules: Rules;
  readonly cells: readonly (readonly Cell[])[];
}

/** Every function takes a Board, a plain copy of one, or its text. A Board is the fastest. */
export type BoardLike = BoardData | string;

export interface Board extends BoardData {}
/** An immutable position with its rules. */
export class Board {
  private constructor();
  /** The empty cell, off the board. */
  cellAt(row: number, col: number): Cell;
  /** The top tile, frozen or not. */
  faceAt(row: number, col: number): string | null;
  withRules(rules: Partial<Rules>): Board;
  equals(other: BoardLike): boolean;
  /** The canonical text. */
  toString(): string;
}

// Boards from text and arrays

export interface ReadOptions {
  /** The marks of an empty cell and a wall, in place of "." and "#". */
  empty?: Face;
  wall?: Face;
  separator?: string;
  /** The columns of a board that is written as one flat list. */
  width?: number;
  /** The columns of a word list that hold the two words, counted from 1 as in the file. */
  columns?: readonly [left: number, right: number];
  skipUnpaired?: boolean;
}

export function parseBoard(text: string, options?: ReadOptions): Board;
export function parseBoards(text: string, options?: ReadOptions): { name: string; board: Board; solution: Move[] | null; notices: string[] }[];
export function parseWords(text: string, options?: ReadOptions): { words: [string, string][]; notices: string[] };
/**
 * A cell is a face, a mark, null or "" for nothing, or an object such as `{faces: ["A", "B"], ice: 1}` or `{kind: "stone"}`.
 * The marks are "." and "#" unless you name others. An array that holds the number 0 must name its `empty`.
 */
export function boardFromArray(
  cells: readonly ArrayLike<Face | null | undefined | { kind?: Cell["kind"]; faces?: readonly Face[]; ice?: number }>[],
  options?: Partial<Rules> & Pick<ReadOptions, "empty" | "wall">,
): Board;

// Dealing

export interface Target {
  /** How many tiles a random player inspects to find a move. */
  looks?: number;
  /** The share of random games won, from 0 to 1, or a band. */
  winRate?: number | Difficulty;
  /** Gives the nearest board after the work of so many games. Default and most: 50,000. */
  effort?: number;
  orEasier?: boolean;
}

/** The options of `llk deal`. Its spelling with hyphens works too. */
export interface DealerOptions extends Partial<Rules>, Target {
  /** Default: 8 x 18. */
  rows?: number;
  cols?: number;
  /** One of `layoutNames()`, or a board whose tiles mark the places. Its pieces and rules stay. */
  layout?: BoardLike;
  preset?: "traditional";
  /** Keeps a shape from slumping under gravity: with walls, or with gaps that paths can cross. */
  hold?: boolean;
  holdOpen?: boolean;
  /** How many faces. Default: a quarter of the tiles. */
  kinds?: number;
  /** The faces to use, or how many. */
  faces?: number | readonly Face[];
  tilesPerFace?: number;
  /** Exactly these tiles. */
  tiles?: readonly Face[];
  /** A word list, as pairs or as text. */
  words?: string | readonly (readonly [Face, Face])[];
  /** Scatters only so many pairs over the places. */
  pairs?: number;
  ice?: number;
  crates?: number;
  stones?: number;
  stacks?: number;
  /** A band of the first dealer, which only filters. `winRate` steers. */
  difficulty?: Difficulty;
}

export interface WinRate { rate: number; low: number; high: number; games: number }
/** Says that a board is only the nearest to its target, and what would help. */
export interface Miss { tooEasy: boolean; remedies: Reason[]; description: string }

export interface Arrangement {
  board: Board;
  seed: string;
  solution: Move[];
  /** Measured when there was a target. */
  looks: number | null;
  winRate: WinRate | null;
  miss: Miss | null;
}

export interface Deal extends Arrangement { id: string }

export interface Shuffle extends Arrangement {
  relocations: { face: string; from: Position; fromDepth: number; to: Position; toDepth: number }[];
  thawed: Position[];
  laidOut: Position[];
  brokenStones: Position[];
}

/** Deals a board that can be won: the one that Java deals for this seed. `seconds` gives up with a DealError. */
export function deal(options?: DealerOptions & { seed?: Seed; seconds?: number; random?: false }): Deal;
/** With `random`, deals plainly and promises nothing. */
export function deal(options: DealerOptions & { seed?: Seed; random: boolean }): { board: Board; seed: string };
/** Rearranges the tiles so that they can be won. `loosen` may thaw ice or lay buried tiles out. */
export function shuffle(board: BoardLike, options?: Target & { seed?: Seed; loosen?: boolean }): Shuffle;
export function layoutNames(): string[];

// Moves

export interface Shift { cell: Cell; from: Position; to: Position }
/** What a move did, in the order in which to show it. */
export interface Effects { slid: Shift[]; removed: Position[]; uncovered: Position[]; cracked: Position[]; broken: Position[]; fell: Shift[] }

export interface Play {
  legal: boolean;
  /** Unchanged if the move is illegal. */
  board: Board;
  path: Position[] | null;
  effects: Effects;
  refusal: Reason | null;
  description: string | null;
}

/** Every legal move: the links in row-major order, then the slides. */
export function moves(board: BoardLike): Move[];
export function movesBetween(board: BoardLike, one: Position, other: Position): Move[];
export function partners(board: BoardLike, tile: Position): Position[];
export function isStuck(board: BoardLike): boolean;
/** The ends and corners of the path, or null if the move is illegal. */
export function path(board: BoardLike, move: Move): Position[] | null;
export function play(board: BoardLike, move: Move): Play;
export function replay(board: BoardLike, moves: readonly Move[]): { cleared: boolean; board: Board; played: number; refusal: Reason | null };

// Searching

/** Nodes give the same answer everywhere; seconds do not. When either runs out, the answer is "unknown". */
export interface Budget { nodes?: number | bigint; seconds?: number }
export interface SearchOptions extends Budget {
  /** A known solution of this board, which is tried first. */
  solution?: readonly Move[];
}

/** Tiles count from 0 in reading order, a stack from its top down. */
export interface Lemma { together: [number, number][]; apart: [number, number][] }

export interface SolveResult {
  verdict: "solvable" | "unsolvable" | "unknown";
  solution: Move[] | null;
  obstacle: { kind: Reason; description: string; faces: string[]; trappedTiles: Position[] } | null;
  /** Given on request with "unsolvable", without gravity and sliding. */
  proof: Lemma[] | null;
  nodes: number;
}

export interface Rating { seed: string; winRate: WinRate; looks: number; looksError: number; looksByStage: number[]; stuckByStage: number[] }

export function solve(board: BoardLike, options?: SearchOptions & { proof?: boolean }): SolveResult;
export function hint(board: BoardLike, options?: SearchOptions): { move: Move | null; safety: Safety; solution: Move[] | null };
export function grade(board: BoardLike, options?: SearchOptions): { move: Move; safety: Safety }[];
/** Finds the last position of a game that could still be won. */
export function postmortem(start: BoardLike, played: readonly Move[], options?: SearchOptions):
  { movesKept: number | null; losingMove: Move | null; solution: Move[] | null; certain: boolean };
/** Plays random games, 1,000 by default. */
export function rate(board: BoardLike, options?: Budget & { games?: number; seed?: Seed }): Rating;
export function checkProof(board: BoardLike, proof: readonly Partial<Lemma>[], options?: Budget): { valid: boolean; status: Reason; lemma: number | null };

// Games

/** Counts take Infinity for no limit. */
export interface LevelOptions extends DealerOptions {
  /** A fixed board, in place of the dealer's options. */
  board?: BoardLike;
  name?: string;
  hints?: number;
  shuffles?: number;
  whenStuck?: "shuffle" | "ask" | "end";
  timeLimitMs?: number;
  timePerPairMs?: number;
  /** Wins the level with so many tiles of each of these faces. */
  goal?: Record<string, number>;
  mistakeLimit?: number;
  timePenaltyMs?: number;
  pointPenalty?: number;
  streakPenalty?: boolean;
  /** The points that each star takes. */
  stars?: readonly number[];
  data?: Record<string, string>;
}

/** A built-in campaign, the text of a campaign file, or levels. */
export type CampaignLike = "classic" | "pieces" | (string & {}) | { name?: string; levels: readonly LevelOptions[]; data?: Record<string, string> };
/** With neither, the classic campaign. */
export interface Course { campaign?: CampaignLike; level?: LevelOptions }
/** The budget is that of hints. `clock` gives milliseconds. */
export interface GameOptions extends Budget { clock?: () => number }

export interface Level { name: string; goal: Record<string, number>; stars: number[]; data: Record<string, string> }
/** Its id lasts through falls, slides, shuffles, undo and saves. Depth 0 is the top of a stack. */
export interface Piece { id: number; kind: "tiles" | "crate" | "stone"; face: string | null; position: Position; depth: number; ice: number }

/** A snapshot. What has no limit is null. */
export interface GameState {
  /** "cleared" waits for `nextLevel`; the last level ends in "won". */
  status: "playing" | "paused" | "stuck" | "lost" | "time-up" | "cleared" | "won";
  board: Board;
  pieces: Piece[];
  selection: Position | null;
  hint: Move | null;
  level: Level;
  /** From 1. */
  levelNumber: number;
  levelCount: number;
  score: number;
  levelScore: number;
  stars: number;
  streak: number;
  pairsLeft: number;
  movesPlayed: number;
  toCollect: Record<string, number>;
  mistakes: number;
  mistakesLeft: number | null;
  hintsLeft: number | null;
  shufflesLeft: number | null;
  elapsedMs: number;
  timeLeftMs: number | null;
  timeLimitMs: number | null;
  canHint: boolean;
  canShuffle: boolean;
  canUndo: boolean;
  canRedo: boolean;
  usedUndo: boolean;
  usedSolution: boolean;
  lostBecause: string | null;
  miss: Miss | null;
}

export interface Outcome {
  /** Such as "selected", "matched", "hinted", "undone" or "refused". */
  kind: Reason;
  state: GameState;
  /** Why an action was refused, why its move was illegal, and the same as a sentence. */
  veto: Reason | null;
  refusal: Reason | null;
  description: string | null;
  mistake: boolean;
  move: Move | null;
  path: Position[] | null;
  points: number;
  effects: Effects | null;
  /** Removed pieces as they stood before; added and changed ones as they stand now. */
  removed: Piece[];
  added: Piece[];
  changed: Piece[];
  shuffled: boolean;
  loosened: Position[];
  shuffleFailure: Reason | null;
  safety: Safety | null;
  solveResult: SolveResult | null;
}

export interface PowerUp {
  remove?: readonly Move[];
  thaw?: readonly Position[];
  break?: readonly Position[];
  add?: readonly { position: Position; face: Face }[];
}

/** A game in progress. An action that is not allowed is refused in its Outcome, and throws nothing. */
export class Game {
  constructor(options?: Course & GameOptions & { seed?: Seed });
  /** Opens a save of this package or of the Java library. A running game comes back paused. */
  static restore(save: string, options?: GameOptions): Game;
  /** Made afresh at each reading. */
  readonly state: GameState;
  readonly seed: string;
  /** A click: it selects a tile, or plays the first of `waysTo`. */
  select(position: Position): Outcome;
  deselect(): Outcome;
  /** The moves that join the selected tile to this one, the link first. */
  waysTo(position: Position): Move[];
  play(move: Move): Outcome;
  /** Removes a matching pair that needs no path. */
  bomb(move: Move): Outcome;
  use(name: string, edits: PowerUp): Outcome;
  hint(): Outcome;
  solve(): Outcome;
  shuffle(): Outcome;
  undo(): Outcome;
  redo(): Outcome;
  /** Goes back to the last position that could be won. */
  rewind(): Outcome;
  restart(): Outcome;
  nextLevel(): Outcome;
  pause(): Outcome;
  resume(): Outcome;
  lose(why: string): Outcome;
  grantHints(count: number): Outcome;
  grantShuffles(count: number): Outcome;
  grantTime(ms: number): Outcome;
  continueFor(ms: number): Outcome;
  save(options?: { data?: Record<string, string> }): string;
}

/** Checks a campaign, and gives it as the text of a campaign file. */
export function parseCampaign(campaign: CampaignLike): { name: string; levels: Level[]; data: Record<string, string>; notices: string[]; text: string };
/** The data that was given to `save`. */
export function savedData(save: string): Record<string, string>;
/** The referee: replays a save against the campaign and seed that you gave out, and what you allowed beyond them. */
export function checkSave(
  save: string,
  terms: Course & {
    seed: Seed; bombs?: number; continuations?: number; restarts?: number; grantedHints?: number; grantedShuffles?: number; grantedTimeMs?: number;
    powerUps?: Record<string, { uses: number; allows: (state: GameState, edits: PowerUp) => boolean }>;
  },
): { valid: boolean; won: boolean; foul: Reason | null; actionIndex: number | null; state: GameState | null };

// Errors. A wrong type or an unknown option is a TypeError, and a value out of range a RangeError.

/** Text that cannot be read. */
export class FormatError extends Error {
  readonly problems: { line: number; code: string; arguments: string[]; cause: string; cure: string }[];
}

/** A deal or a shuffle that cannot be had. */
export class DealError extends Error {
  readonly reason: Reason;
}
