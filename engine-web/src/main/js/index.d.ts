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

// Kinds and reasons are Java's enum constants, in lower case with hyphens. A later release may add more.

export type CellKind = "empty" | "wall" | "gap" | "stone" | "crate" | "tiles";
/** Why a move is illegal. */
export type Refusal =
  | "off-board" | "no-tile" | "same-cell" | "faces-differ" | "no-path" | "too-many-turns" | "frozen"
  | "no-sliding" | "stop-not-a-corner" | "pusher-in-stack" | "nothing-to-push" | "no-room";
/** Why a deal or a shuffle cannot be had. */
export type DealFailure =
  | "odd-places" | "too-few-places" | "too-many-faces" | "too-few-faces" | "unpaired-tiles" | "walled-in" | "too-large-to-rate"
  | "not-found" | "interrupted" | "out-of-time" | "no-room-for-pieces" | "never-thaws" | "stack-too-tall";
export type Remedy = "more-faces" | "fewer-faces" | "larger-board" | "smaller-board" | "fewer-pieces" | "more-effort" | "other-figure";
export type ObstacleKind = "odd-face" | "unbalanced-pair" | "no-move" | "exhausted";
export type ProofStatus = "valid" | "wrong" | "malformed" | "not-covered" | "unknown";
/** "cleared" waits for `nextLevel`; the last level ends in "won". */
export type Status = "playing" | "paused" | "stuck" | "lost" | "time-up" | "cleared" | "won";
export type WhenStuck = "shuffle" | "ask" | "end";
export type OutcomeKind =
  | "refused" | "selected" | "deselected" | "matched" | "bombed" | "hinted" | "solve-answered" | "shuffled" | "undone" | "redone"
  | "rewound" | "paused" | "resumed" | "granted" | "continued" | "restarted" | "level-started" | "power-up-used" | "declared-lost" | "revived";
/** Why a game refused an action. */
export type Veto =
  | "illegal-move" | "paused" | "time-up" | "no-move" | "lost" | "cleared" | "no-hints-left" | "no-shuffles-left"
  | "no-shuffle-possible" | "nothing-to-undo" | "nothing-to-redo" | "still-winnable" | "never-winnable" | "nothing-selected"
  | "not-paused" | "time-not-up" | "no-time-limit" | "not-cleared" | "no-next-level" | "interrupted" | "nothing-to-thaw"
  | "nothing-to-break" | "cell-not-empty" | "no-edits" | "nothing-to-freeze" | "forbidden" | "nothing-to-revive";
export type ScoreEventKind = "pair" | "bomb" | "hint" | "shuffle" | "cleared" | "mistake" | "power-up";
/** Why the referee refused a save. */
export type Foul = "wrong-board" | "wrong-shuffle" | "illegal-action" | "wrong-time" | "not-allowed" | "wrong-score" | "older-version";

export interface Rules {
  /** The most turns of a path. Classic: 2. Infinity is taken as "any". */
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
  readonly kind: CellKind;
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
  "skip-unpaired"?: boolean;
}

export function parseBoard(text: string, options?: ReadOptions): Board;
export function parseBoards(text: string, options?: ReadOptions): { name: string; board: Board; solution: Move[] | null; notices: string[] }[];
export function parseWords(text: string, options?: ReadOptions): { words: [string, string][]; notices: string[] };
/** A face, a mark, null or "" for nothing, or an object such as `{faces: ["A", "B"], ice: 1}` or `{kind: "stone"}`. */
export type CellLike = Face | null | undefined | { kind?: CellKind; faces?: readonly Face[]; ice?: number };
/**
 * Each row is an array or a typed array; `parseBoard` reads rows of text.
 * The marks are "." and "#" unless you name others. An array that holds the number 0 must name its `empty`.
 */
export function boardFromArray(
  cells: readonly (readonly CellLike[] | (ArrayBufferView & ArrayLike<number>))[],
  options?: Partial<Rules> & Pick<ReadOptions, "empty" | "wall">,
): Board;

// Dealing

export interface Target {
  /** How many tiles a random player inspects to find a move. */
  looks?: number;
  /** The share of random games won, from 0 to 1, or a band. */
  winRate?: number | Difficulty;
  "win-rate"?: number | Difficulty;
  /** The same as a band in `winRate`. */
  difficulty?: Difficulty;
  /** Gives the nearest board after the work of so many games. Default and most: 50,000. */
  effort?: number;
  orEasier?: boolean;
  "or-easier"?: boolean;
}

/** The options of `llk deal`, in either spelling. */
export interface DealerOptions extends Partial<Rules>, Target {
  /** Default: 8 x 18. */
  rows?: number;
  cols?: number;
  /** One of `layoutNames()`, or a board whose tiles mark the places. Its pieces and rules stay. */
  layout?: BoardLike;
  preset?: "traditional";
  /** Adds walls that keep a shape from slumping under gravity. On for a level, as in a campaign file; off for `deal`. */
  hold?: boolean;
  /** Holds it with gaps, which paths can cross. */
  holdOpen?: boolean;
  "hold-open"?: boolean;
  /** How many faces. Default: a quarter of the tiles. */
  kinds?: number;
  /** The faces to use, or how many. */
  faces?: number | readonly Face[];
  tilesPerFace?: number;
  "tiles-per-face"?: number;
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
}

export interface WinRate { rate: number; low: number; high: number; games: number }
/** Says that a board is only the nearest to its target, and what would help. */
export interface Miss { tooEasy: boolean; remedies: Remedy[]; description: string }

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
export interface Effects {
  /** The cells that a power-up or a house rule thawed, broke, filled or froze, each with what it then holds. */
  edited: { at: Position; cell: Cell }[];
  slid: Shift[];
  removed: Position[];
  uncovered: Position[];
  cracked: Position[];
  broken: Position[];
  fell: Shift[];
}

export interface Play {
  legal: boolean;
  /** Unchanged if the move is illegal. */
  board: Board;
  path: Position[] | null;
  effects: Effects;
  refusal: Refusal | null;
  description: string | null;
}

/** Every legal move: the links in row-major order, then the slides. */
export function moves(board: BoardLike): Move[];
export function movesBetween(board: BoardLike, one: Position, other: Position): Move[];
export function partners(board: BoardLike, tile: Position): Position[];
export function isStuck(board: BoardLike): boolean;
/** The ends and corners of the path, from the tile that the move names first, or null if the move is illegal. */
export function path(board: BoardLike, move: Move): Position[] | null;
export function play(board: BoardLike, move: Move): Play;
export function replay(board: BoardLike, moves: readonly Move[]): { cleared: boolean; board: Board; played: number; refusal: Refusal | null };

// Searching

/** Nodes give the same answer everywhere; seconds do not. When either runs out, the answer is "unknown". Infinity is no limit. */
export interface Budget { nodes?: number | bigint; seconds?: number }
export interface SearchOptions extends Budget {
  /** A known solution of this board, which is tried first. */
  solution?: readonly Move[] | null;
}

/** Tiles count from 0 in reading order, a stack from its top down. */
export interface Lemma { together: [number, number][]; apart: [number, number][] }

export interface SolveResult {
  verdict: "solvable" | "unsolvable" | "unknown";
  solution: Move[] | null;
  obstacle: { kind: ObstacleKind; description: string; faces: string[]; trappedTiles: Position[] } | null;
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
/** Plays random games. With no options, 1,000 or as many as take 10 seconds. */
export function rate(board: BoardLike, options?: Budget & { games?: number; seed?: Seed }): Rating;
export function checkProof(board: BoardLike, proof: readonly Partial<Lemma>[], options?: Budget): { valid: boolean; status: ProofStatus; lemma: number | null };

// Games

/**
 * A level is dealt by the dealer's options, or has a fixed `board`, or is a `text`. A Level is one of the last kind, so
 * `{...level, hints: 5}` changes it. `hints`, `shuffles`, `mistakeLimit` and `timeLimitMs` take Infinity for no limit.
 */
export interface LevelOptions extends DealerOptions {
  /** A fixed board. Rules that are given beside it replace its own. */
  board?: BoardLike;
  /** A solution of the fixed board, which speeds up the hints. */
  solution?: readonly Move[] | null;
  /** One level, in the format of a campaign file. `goal` and `data` can add to what it says, but not take away. */
  text?: string;
  name?: string;
  /** Progress is kept by it. Default: the name, or else a digest of the board's shape. */
  id?: string;
  /** Pins the level's board, shuffles and draws, whatever the game's seed is and wherever the level stands. */
  seed?: Seed | null;
  /** House rules, such as "moves 20". They can add to those of a `text`, but not take away. */
  rules?: readonly string[];
  hints?: number;
  shuffles?: number;
  whenStuck?: WhenStuck;
  timeLimitMs?: number | null;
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

/** A built-in campaign, the text of a campaign file, or levels. Of a Campaign, the text and the notices do not count. */
export type CampaignLike =
  | "classic" | "pieces" | "rules" | (string & {})
  | { name?: string; levels: readonly LevelOptions[]; firstLevel?: number; data?: Record<string, string> };
/** With none of these, the classic campaign. `levelId` takes one level of the campaign, with the board that it has in place. */
export interface Course { campaign?: CampaignLike; levelId?: string; level?: LevelOptions }

/** What a rule's method gives: a text for the player, or nothing. So it can return `test && "Why."`. */
export type RuleText = string | false | null | undefined;

/**
 * A rule of your own. Deals, hints, shuffles, undo, saves and the referee all follow it. Write only the methods that you need.
 * Each must be pure, with no chance but `now.random`: searches ask thousands of times, about positions that are never played.
 * What one throws reaches your call, and the game stays as it was.
 */
export interface HouseRule {
  /** Why this tile cannot be chosen. */
  locks?(now: Situation, tile: Position): RuleText;
  /** Why a move that the board allows is forbidden. */
  forbids?(now: Situation, move: Move): RuleText;
  /** The path to draw for a move that is not forbidden. */
  path?(now: Situation, move: Move, usual: Position[]): readonly Position[] | null | undefined;
  /** Whether a piece stays on its cell when others fall, and holds them up. */
  anchors?(before: Situation, cell: Position, piece: Cell): boolean;
  /** The edits to make after a move. `now` follows the board's own gravity and the edits of earlier rules. */
  afterMove?(before: Situation, move: Move, now: Situation): PowerUp | false | null | undefined;
  /** Says that the rule keeps adding tiles. It then edits last, and its level is endless unless it has a goal. */
  readonly refills?: boolean;
  /** Why the level is lost. */
  loses?(now: Situation): RuleText;
  /** A line for the player, such as the moves left. */
  status?(now: Situation): RuleText;
  /** A word, a number or a sign to write on this tile. */
  badge?(now: Situation, tile: Position): RuleText;
}

/** A level at one moment, as a rule sees it: its moves are those that the board allows. */
export interface Situation {
  /** `faceAt` and `cellAt` are quick; `cells` converts the whole board. */
  readonly board: Board;
  /** Shuffles, bombs and power-ups are not moves. */
  readonly movesMade: number;
  readonly revivals: number;
  /** The level's seed. */
  readonly seed: string;
  /** The faces that the level began with, in the order of their texts. */
  readonly faces: readonly string[];
  readonly toCollect: Readonly<Record<string, number>>;
  /** What led here: the last move, and then the edits of each rule. Only the `now` of `afterMove` has any. */
  readonly stages: readonly Stage[];
  /** A number from 0 to `bound - 1`, the same as in Java. For several in one move, give each another index. */
  random(bound: number, index: number): number;
  /** Counts buried and frozen tiles too. */
  count(face: Face): number;
  isWon(): boolean;
  moves(): Move[];
  isLegal(move: Move): boolean;
  path(move: Move): Position[] | null;
  after(move: Move): Situation;
  withBoard(board: BoardLike): Situation;
}

/** The words after a rule's name, to be read in order. The line is refused if one is missing, wrong or left unread. */
export interface RuleArguments {
  hasNext(): boolean;
  nextWord(): string;
  /** A whole number of at least 1. */
  nextNumber(): number;
  nextFace(): string;
  nextGravity(): Gravity;
  /** A row and a column, which the line counts from 1. */
  nextCell(): Position;
  /** Passes the next word, which must be this one. */
  skip(word: string): void;
}

/** Your rules, by names of a to z, digits and hyphens. A function makes one from its line, and refuses that by a RangeError. */
export type RuleBook = Record<string, HouseRule | ((words: RuleArguments) => HouseRule)>;
/** Levels and saves hold only the lines of their rules, so give the book to whatever reads one. It adds to the built-in rules. */
export interface RuleOptions { ruleBook?: RuleBook }

/** Give the same to a game, to its `restore` and to `checkSave`. */
export interface ScoringOptions {
  /** The points for an event: a whole number, perhaps negative. It must be pure, since a save asks again for every event. */
  scoring?: (event: ScoreEvent) => number;
  /** How soon a pair must follow the last to lengthen a streak. Default: 3,000. */
  streakWindowMs?: number;
}

/** The budget is that of hints. `clock` gives milliseconds, and a step backwards counts as no time. */
export interface GameOptions extends Budget, RuleOptions, ScoringOptions { clock?: () => number }

/** It can be given back wherever LevelOptions are taken, also after JSON or `postMessage`. */
export interface Level {
  readonly id: string;
  name: string;
  /** Only the `text` can change these three. */
  readonly rows: number;
  readonly cols: number;
  readonly gravity: Gravity;
  timeLimitMs: number | null;
  rules: string[];
  /** Null unless it is pinned. */
  seed: string | null;
  goal: Record<string, number>;
  stars: number[];
  data: Record<string, string>;
  /** All of the level, as a campaign file of its own. */
  readonly text: string;
}

/** It can be given back as a `campaign`, also after JSON or `postMessage`. */
export interface Campaign {
  name: string;
  levels: Level[];
  /** The place of the first level: 1, unless this is a part of a longer campaign. Seeds follow places. */
  firstLevel: number;
  data: Record<string, string>;
  /** What the reader decided that the designer may not expect. */
  notices: string[];
  /** The campaign file. */
  readonly text: string;
}

/** Its id lasts through falls, slides, shuffles, undo and saves. Depth 0 is the top of a stack. */
export interface Piece { id: number; kind: "tiles" | "crate" | "stone"; face: string | null; position: Position; depth: number; ice: number }

/** What the house rules say of one tile: why it cannot be chosen, and what to write on it. */
export interface RuleMark { position: Position; whyLocked: string | null; badges: string[] }

/** A snapshot. What has no limit is null. */
export interface GameState<B = Board> {
  status: Status;
  board: B;
  readonly pieces: Piece[];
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
  /** On this level. */
  hintsUsed: number;
  shufflesUsed: number;
  /** In the whole game. */
  restarts: number;
  /** On this attempt at the level; on all attempts at all levels; on the last attempt at each. */
  elapsedMs: number;
  totalElapsedMs: number;
  scoredElapsedMs: number;
  timeLeftMs: number | null;
  timeLimitMs: number | null;
  canHint: boolean;
  canShuffle: boolean;
  canUndo: boolean;
  canRedo: boolean;
  usedUndo: boolean;
  usedRevival: boolean;
  usedSolution: boolean;
  lostBecause: string | null;
  revivals: number;
  readonly canRevive: boolean;
  /** Nothing can win the level: a house rule refills it, and it has no goal. */
  endless: boolean;
  /** The house rules' lines for the player. */
  readonly ruleStatus: string[];
  /** One for each tile that is locked or has a badge. */
  readonly ruleMarks: RuleMark[];
  miss: Miss | null;
}

export interface Stage<B = Board> { effects: Effects; board: B }
export interface TileShift { face: string; from: Position; to: Position }

/**
 * To animate by ids, follow `removed`, `added` and `changed`. To animate in stages, show the `path` on `before.board`, then
 * the `stages`, which lead to `settledBoard`, and then the `shifts` of any shuffle. An undo runs the other way: its `shifts`
 * and `falls` are already reversed, and its `effects` are those being taken back.
 */
export interface Outcome<B = Board> {
  kind: OutcomeKind;
  readonly before: GameState<B>;
  state: GameState<B>;
  /** Why an action was refused, why its move was illegal, and the same as a sentence. */
  veto: Veto | null;
  refusal: Refusal | null;
  description: string | null;
  /** A house rule's reason, exactly when the veto is "forbidden". */
  whyForbidden: string | null;
  mistake: boolean;
  move: Move | null;
  /** For a pair just played, it starts at the tile that was chosen first. */
  path: Position[] | null;
  points: number;
  effects: Effects | null;
  /** The `effects`, and then what each house rule did, each with the board that it leads to. */
  readonly stages: Stage<B>[];
  /** Removed pieces as they stood before; added and changed ones as they stand now. */
  removed: Piece[];
  added: Piece[];
  changed: Piece[];
  falls: TileShift[];
  settledBoard: B;
  /** A shuffle was made or taken back. Unless `kind` says so, it was automatic. */
  shuffled: boolean;
  shifts: TileShift[];
  loosened: Position[];
  shuffleFailure: DealFailure | null;
  safety: Safety | null;
  solveResult: SolveResult | null;
}

/** The pieces in a rectangle fall. Its edges hold them as walls do. */
export interface Fall { gravity: Gravity; topLeft: Position; bottomRight: Position }

/**
 * Edits of the board. Ice thaws, pieces break, tiles are added, pieces freeze and the pairs go, so every cell is one of the board
 * before. Then the board's own gravity acts, unless there are only falls, and at last come the falls.
 */
export interface PowerUp {
  remove?: readonly Move[];
  thaw?: readonly Position[];
  break?: readonly Position[];
  add?: readonly { position: Position; face: Face }[];
  /** One more layer of ice. */
  freeze?: readonly Position[];
  /** A gravity alone is for the whole board. */
  fall?: readonly (Gravity | Fall)[];
}

export interface ScoreEvent {
  kind: ScoreEventKind;
  /** What the standard scoring gives for it. */
  standardPoints: number;
  /** The tiles that went, or the two of a mistake, as they stood before. */
  tiles: Piece[];
  powerUp: { name: string; edits: PowerUp } | null;
  /** The ends and corners of a pair's path, and every cell of it. */
  readonly path: Position[] | null;
  readonly pathCells: Position[];
  readonly before: GameState;
  /** Just after the event, but without its points. */
  readonly state: GameState;
}

/** A game in progress. An action that is not allowed is refused in its Outcome, and throws nothing. */
export class Game {
  constructor(options?: Course & GameOptions & { seed?: Seed });
  /** Opens a save of this package or of the Java library. A running game comes back paused. */
  static restore(save: string, options?: GameOptions): Game;
  /** Made afresh at each reading. */
  readonly state: GameState;
  readonly seed: string;
  readonly campaign: Campaign;
  /** Whether it was restored under a scoring that gives another score than the save had. */
  readonly wasScoredAnew: boolean;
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
  /** Goes on after a loss by mistakes, by `lose`, or by a house rule that allows for revivals. */
  revive(): Outcome;
  grantHints(count: number): Outcome;
  grantShuffles(count: number): Outcome;
  grantTime(ms: number): Outcome;
  continueFor(ms: number): Outcome;
  save(options?: { data?: Record<string, string> }): string;
}

/** A Worker, a MessagePort, or `self` inside a worker. */
export interface Port {
  postMessage(message: any): void;
  addEventListener(type: "message" | "error", listener: (event: any) => void): void;
}

/** Call it as a worker starts, to answer the RemoteGame of "lianliankan/client". The options hold for every game there. */
export function serveGame(port: Port, options?: GameOptions): void;

/** Reads and checks a campaign. It deals no level. */
export function parseCampaign(campaign: CampaignLike, options?: RuleOptions): Campaign;
/** Fixes the board and the solution that this seed deals for each level, so that it starts at once. Slow: do it in your build. */
export function bake(campaign: CampaignLike, options?: RuleOptions & { seed?: Seed; onLevel?: (done: number) => void }): Campaign;
/** The data that was given to `save`. */
export function savedData(save: string, options?: RuleOptions): Record<string, string>;

export interface Stop { level: Level; open: boolean; passed: boolean; bestScore: number | null; stars: number }
/** All that a map shows. `nextId` is that of the first level that is not passed. */
export interface LevelMap { name: string; stops: Stop[]; nextId: string | null; totalStars: number }

/**
 * A player's best scores and stars by level id, and what is open. It is immutable and holds no levels, so it fits every update of
 * a campaign. Give it a campaign with rules of your own as `parseCampaign` returned it.
 */
export class Progress {
  private constructor();
  static empty(): Progress;
  /** Reads the text of this package or of the Java library. Damaged text is a FormatError. */
  static parse(text: string): Progress;
  /** If the game's level is won, its score and stars count where they are the best so far, and the next level opens. */
  after(campaign: CampaignLike, game: Game): Progress;
  withPassed(id: string, score: number, stars: number): Progress;
  withOpen(id: string): Progress;
  /** The best of both, as for a player with two devices. */
  merge(other: Progress): Progress;
  map(campaign: CampaignLike): LevelMap;
  /** A level is open if it is the first, if the one before it is passed, or if it was open before. */
  isOpen(campaign: CampaignLike, id: string): boolean;
  next(campaign: CampaignLike): Level | null;
  isPassed(id: string): boolean;
  passedIds(): string[];
  bestScore(id: string): number | null;
  stars(id: string): number;
  totalStars(campaign: CampaignLike): number;
  /** The text to store, with a checksum. */
  toString(): string;
  toJSON(): string;
}

/** The campaign and seed that you gave out, and what you allowed beyond them. An allowance may be Infinity. */
export interface RefereeOptions extends Course, RuleOptions, ScoringOptions {
  seed: Seed;
  /** Default: none. */
  bombs?: number;
  continuations?: number;
  revivals?: number;
  grantedHints?: number;
  grantedShuffles?: number;
  grantedTimeMs?: number;
  powerUps?: Record<string, { uses: number; allows: (state: GameState, edits: PowerUp) => boolean }>;
  /** Default: any number. Rewinds count as undos. */
  restarts?: number;
  undos?: number;
  /** Gives each level all of the allowances anew. */
  allowancesPerLevel?: boolean;
  /** The time that your server measured. The game's `scoredElapsedMs` must be within `timeSlackMs` of it (default: 5,000). */
  measuredMs?: number;
  timeSlackMs?: number;
}

export interface Ruling {
  valid: boolean;
  won: boolean;
  foul: Foul | null;
  /** Why the rules refuse an illegal action. */
  veto: Veto | null;
  /** Each action by its name in the save, with the time on its level's clock that the save claims. */
  actions: { name: string; levelNumber: number; timeMs: number }[];
  actionIndex: number | null;
  /** The game as far as it is legal. */
  state: GameState | null;
}

/** The referee: replays a save on your terms, whatever levels and seed it names. */
export function checkSave(save: string, terms: RefereeOptions): Ruling;

// Errors. A wrong type or an unknown option is a TypeError, and a value out of range a RangeError.

/** Text that cannot be read. */
export class FormatError extends Error {
  readonly problems: { line: number; code: string; arguments: string[]; cause: string; cure: string }[];
}

/** A deal or a shuffle that cannot be had. */
export class DealError extends Error {
  readonly reason: DealFailure;
}
