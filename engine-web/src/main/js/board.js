import { call } from "./engine.js";
import { guarded } from "./errors.js";

const handles = new WeakMap();
const ask = (name, ...args) => guarded(call, name, args);

export class Board {
  constructor() {
    throw new TypeError("A Board comes from deal, parseBoard or boardFromArray.");
  }

  cellAt(row, col) {
    return ask("cellAt", this, row, col);
  }

  faceAt(row, col) {
    return this.cellAt(row, col).faces[0] ?? null;
  }

  withRules(rules) {
    return ask("withRules", this, rules);
  }

  equals(other) {
    return ask("equals", this, other);
  }

  toString() {
    return ask("text", this);
  }
}

function frozen(data) {
  if (typeof data === "object") Object.values(data).forEach(frozen);
  return Object.freeze(data);
}

// Own and enumerable, so that JSON and postMessage copy it, but worked out only when first read.
function lazy(name) {
  const values = new WeakMap();
  return {
    enumerable: true,
    get() {
      if (!values.has(this)) values.set(this, frozen(ask(name, this)));
      return values.get(this);
    },
  };
}

const CONTENT = { rules: lazy("rules"), cells: lazy("cells") };

// The compiled Java calls these two.
export const handleOf = board => handles.get(board) ?? null;

export function wrap(handle, rows, cols, tileCount) {
  const board = Object.assign(Object.create(Board.prototype), { rows, cols, tileCount });
  handles.set(board, handle);
  return Object.freeze(Object.defineProperties(board, CONTENT));
}
