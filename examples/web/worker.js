// The game lives here, so that a slow deal or hint never freezes the page.
import { Game } from "./lianliankan/index.js";

let game;

function answer(method, ...args) {
  if (method === "open") game = args[0] ? Game.restore(args[0]) : new Game({ campaign: "pieces" });
  return method === "open" || method === "look" ? { state: game.state } : game[method](...args);
}

onmessage = ({ data, ports: [page] }) => {
  try {
    page.postMessage({ result: answer(...data), save: game.save() });
  } catch (error) {
    page.postMessage({ error: error.message });
  }
};
