import { explain } from "./engine.js";

export class FormatError extends Error {
  name = "FormatError";
}

export class DealError extends Error {
  name = "DealError";
}

const TYPES = { FormatError, DealError, TypeError, RangeError };

/** Calls the compiled Java, and turns its exceptions into the errors that index.d.ts names. */
export function guarded(work, ...args) {
  try {
    return work(...args);
  } catch (thrown) {
    const found = thrown instanceof Error && explain(thrown);
    if (!found) throw thrown;
    const { name, message, ...details } = found;
    throw name ? Object.assign(new TYPES[name](message), details) : new Error(message, { cause: thrown });
  }
}
