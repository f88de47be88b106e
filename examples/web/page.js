// Draws what the engine reports, and passes on what the player does. It knows no rule.
const PICTURES = [..."🍎🍋🍇🥕🍄🌻🐸🐙🦋🐳🦊🐼🐝🌵⭐🌙🔥🎈🎲🔔🚗🎸💎🍩🍉🥑🐧🦀🌈⚽🎁🚀🍕🐞🌲🔑"];
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const $ = id => document.getElementById(id);
const worker = new Worker("worker.js", { type: "module" });
const sprites = new Map(); // by the id of a piece, which lasts through falls, shuffles and undo
let state, readAt, turned, cursor = [0, 0], queue = Promise.resolve();

const picture = face => PICTURES[face - 1] ?? face;
const same = (one, other) => String(one) === String(other);
const sleep = ms => new Promise(done => setTimeout(done, ms));
const say = text => ($("message").textContent = text);
const toScreen = ([row, col]) => (turned ? [row, col] : [col, row]); // its own inverse
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

async function call(...request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  const { result, save, error } = await new Promise(done => (port1.onmessage = event => done(event.data)));
  if (error) throw new Error(error);
  localStorage.setItem("lianliankan", save);
  return result;
}

// Input waits its turn, so none is lost during an animation.
function enqueue(work) {
  queue = queue.then(work).catch(error => say(error.message));
}

function ask(question, choices) {
  $("question").textContent = question;
  const button = (label, value) => Object.assign(document.createElement("button"), { textContent: label, value });
  $("choices").replaceChildren(...choices.map(([label], index) => button(label, index)));
  $("dialog").returnValue = "";
  $("dialog").showModal();
  return new Promise(done => ($("dialog").onclose = () => done(choices[$("dialog").returnValue]?.slice(1))));
}

function place(element, position) {
  const [x, y] = toScreen(position);
  element.style.setProperty("--x", x);
  element.style.setProperty("--y", y);
}

function moveCursor([row, col]) {
  cursor = [clamp(row, 0, state.board.rows - 1), clamp(col, 0, state.board.cols - 1)];
  place($("cursor"), cursor);
}

function draw() {
  const { board, pieces, selection, hint } = state;
  // A wide board is turned on a tall screen, unless that would turn its gravity too.
  turned = innerHeight > innerWidth && board.cols > board.rows && board.rules.gravity === "none";
  const [width, height] = toScreen([board.rows, board.cols]);
  $("board").style.cssText = `--cols: ${width}; --rows: ${height}`;
  $("lines").setAttribute("viewBox", `-.5 -.5 ${width} ${height}`);
  const fixed = board.cells.flatMap((cells, row) => cells.map(({ kind }, col) => ({ id: `${row} ${col}`, kind, position: [row, col], depth: 0 })));
  const shown = [...pieces, ...fixed.filter(({ kind }) => kind === "wall" || kind === "gap")];
  for (const [id, sprite] of sprites) {
    if (!shown.some(piece => piece.id === id) && sprites.delete(id)) sprite.remove();
  }
  for (const { id, kind, face, position, depth, ice } of shown) {
    if (!sprites.has(id)) sprites.set(id, $("board").appendChild(document.createElement("div")));
    const sprite = sprites.get(id);
    const lift = Math.max(board.cells[position[0]][position[1]].faces.length - 1 - depth, 0);
    const hinted = hint && (same(position, hint.slice(0, 2)) || same(position, hint.slice(2, 4)));
    const mark = depth ? "buried" : same(position, selection) ? "selected" : hinted ? "hinted" : "";
    sprite.className = `${kind} ${mark} ${lift ? "raised" : ""}`;
    sprite.textContent = face ? picture(face) : "";
    sprite.style.cssText = `z-index: ${lift}; --lift: ${Math.min(lift, 2)}`;
    if (ice) sprite.dataset.ice = ice > 1 ? ice : "";
    else delete sprite.dataset.ice;
    place(sprite, position);
  }
  moveCursor(cursor);
  $("title").textContent = `${state.levelNumber}/${state.levelCount} ${state.level.name}`;
  Object.assign($("hint"), { textContent: `Hint ${state.hintsLeft ?? ""}`, disabled: !state.canHint });
  Object.assign($("shuffle"), { textContent: `Shuffle ${state.shufflesLeft ?? ""}`, disabled: !state.canShuffle });
  $("undo").disabled = !state.canUndo;
  tick();
}

function tick() {
  const running = state.status === "playing" || state.status === "stuck";
  const left = Math.max(0, Math.ceil((state.timeLeftMs - (running ? performance.now() - readAt : 0)) / 1000));
  const clock = state.timeLeftMs === null ? "" : `   ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  $("figures").textContent = `${state.score} points${clock}`;
  return running && clock && left === 0;
}

async function animate({ path, effects, removed }) {
  const { rows, cols } = state.board;
  // A path round the board is drawn close to its edge, to leave the tiles more room.
  const points = path.map(([row, col]) => toScreen([clamp(row, -0.7, rows - 0.3), clamp(col, -0.7, cols - 0.3)]));
  $("path").setAttribute("points", points.join(" "));
  for (const { id } of removed) sprites.get(id).classList.add("selected");
  for (const { from, to } of effects.slid) {
    for (const { id, position } of state.pieces) if (same(position, from)) place(sprites.get(id), to);
  }
  await sleep(effects.slid.length ? 260 : 60);
  for (const { id } of removed) sprites.get(id).classList.add("gone");
  await sleep(160);
  $("path").setAttribute("points", "");
}

function advice({ description, shuffled, safety, state: { status, level, toCollect } }) {
  const goal = Object.entries(toCollect).map(([face, count]) => `${picture(face)} × ${count}`).join("  ");
  if (description) return description;
  if (shuffled) return "Shuffled.";
  if (safety === "lost") return "This board can no longer be cleared: undo or shuffle.";
  if (status === "stuck") return "No move is left: undo or shuffle.";
  if (goal) return `Collect ${goal}`;
  return level.data.lesson ?? "Choose two equal tiles that a path of at most two turns joins.";
}

async function act(...request) {
  const outcome = await call(...request);
  if (outcome.kind === "matched") await animate(outcome);
  [state, readAt] = [outcome.state, performance.now()];
  draw();
  say(advice(outcome));
  const again = [["Try again", "restart"], ["New game", "open"]];
  const ending = {
    cleared: ["Level cleared!", [["Next level", "nextLevel"]]],
    won: [`You won, with ${state.score} points!`, [["New game", "open"]]],
    lost: ["This level is lost.", again],
    "time-up": ["Time is up.", again],
  }[state.status];
  if (ending) await act(...((await ask(...ending)) ?? ["look"]));
  else if (state.status === "paused" && !document.hidden) await act("resume");
}

async function choose(position) {
  const ways = await call("waysTo", position);
  if (ways.length < 2) return act("select", position);
  const label = ([row, col, , , stopRow, stopCol]) => {
    const [x, y] = toScreen([stopRow - row, stopCol - col]);
    return stopRow === undefined ? "Link" : `Push ${x < 0 ? "←" : x > 0 ? "→" : y < 0 ? "↑" : "↓"}`;
  };
  const choices = ways.map(way => [label(way) + (same(way, state.hint) ? " (hint)" : ""), "play", way]);
  return act(...((await ask("Which way?", choices)) ?? ["deselect"]));
}

$("board").onpointerdown = ({ clientX, clientY, button }) => {
  if (button !== 0 || !state) return;
  const { left, top, width } = $("board").getBoundingClientRect();
  const side = width / toScreen([state.board.rows, state.board.cols])[0];
  const position = (cursor = toScreen([Math.floor((clientX - left) / side), Math.floor((clientY - top) / side)]));
  enqueue(() => choose(position));
};

onkeydown = event => {
  if (!state || $("dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
  if (ARROWS[event.key]) {
    moveCursor(toScreen(ARROWS[event.key]).map((step, axis) => cursor[axis] + step));
    $("board").focus({ focusVisible: true });
    const { kind, faces, ice } = state.board.cells[cursor[0]][cursor[1]];
    say(faces.length ? `${picture(faces[0])}${ice ? " under ice" : ""}` : kind);
  } else if ((event.key === "Enter" || event.key === " ") && event.target === $("board")) {
    const position = cursor;
    enqueue(() => choose(position));
  } else {
    return $({ h: "hint", s: "shuffle", u: "undo" }[event.key.toLowerCase()])?.click();
  }
  event.preventDefault();
};

for (const method of ["hint", "shuffle", "undo"]) $(method).onclick = () => enqueue(() => act(method));
$("menu").onclick = () => enqueue(async () => {
  await act("look");
  await call("pause");
  await act(...((await ask("Paused", [["Go on", "resume"], ["Restart", "restart"], ["New game", "open"]])) ?? ["resume"]));
});
document.onvisibilitychange = () => enqueue(() => act(document.hidden ? "pause" : "look"));
onresize = () => state && draw();
worker.onerror = () => say("The engine could not be loaded.");
setInterval(() => state && !$("dialog").open && tick() && enqueue(() => act("look")), 250);

enqueue(() => act("open", localStorage.getItem("lianliankan")).catch(async error => {
  await act(...((await ask(`The kept game cannot be opened. ${error.message}`, [["New game", "open"]])) ?? ["open"]));
}));
