import { callGame, newGame } from "./engine.js";
import { guarded } from "./errors.js";

const RESTORE = Symbol();
const METHODS = `select deselect waysTo play bomb use hint solve shuffle undo redo rewind restart nextLevel
  pause resume lose grantHints grantShuffles grantTime continueFor save`.split(/\s+/);

export class Game {
  #handle;

  constructor(first, ...rest) {
    this.#handle = first === RESTORE ? guarded(newGame, "restore", rest) : guarded(newGame, "start", [first]);
  }

  static restore(text, options) {
    return new Game(RESTORE, text, options);
  }

  get state() {
    return this.#call("state");
  }

  get seed() {
    return this.#call("seed");
  }

  #call(name, args = []) {
    return guarded(callGame, this.#handle, name, args);
  }

  static {
    for (const name of METHODS) {
      this.prototype[name] = function (...args) {
        return this.#call(name, args);
      };
    }
  }
}
