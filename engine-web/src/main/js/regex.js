// Translates the libraries' regular expressions from Java's syntax. It refuses what it does not know.
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?[:=!]|(?:[*+?]|\{[\d,]+\})[+?]?|[^]/g;
const UNKNOWN = /^(\$|\\[^\W\ddwsbtnr]|\[.*(\[|&&).*)$/;
const SPACE = " \\t-\\r";

/** Returns a RegExp for a part of a text and one for the whole. Java's group 1 is named "g1". */
export function translate(java) {
  const [, flags = "", source] = /^(?:\(\?([im]+)\))?([^]*)/.exec(java);
  const parts = [];
  const opened = [];
  let groups = 0;
  let possessives = 0;
  for (const token of source.match(TOKEN) ?? []) {
    const escapes = token.match(/\\./g) ?? [];
    if ([token.replace(/\\./g, ""), ...escapes].some(piece => UNKNOWN.test(piece)) || (token[0] === "?" && opened[opened.length - 1] === parts.length - 1)) {
      throw new SyntaxError(`JavaScript has no translation of ${token} in ${java}`);
    } else if (token[0] === "(") {
      opened.push(parts.length);
      parts.push(token === "(" ? `(?<g${++groups}>` : token);
    } else if (token === ")") {
      parts.push(`${parts.splice(opened.pop()).join("")})`);
    } else if (/^[*+?{].*\+$/.test(token)) {
      // A lookahead never gives back what it matched, as a possessive quantifier does not.
      parts.push(`(?=(?<p${++possessives}>${parts.pop()}${token.slice(0, -1)}))\\k<p${possessives}>`);
    } else if (token[0] === "[") {
      parts.push(token.replace(/\\./g, escape => (escape === "\\s" ? SPACE : escape)));
    } else {
      parts.push({ ".": "[^\\n\\r\\x85\\u2028\\u2029]", "\\s": `[${SPACE}]` }[token] ?? token.replace(/^\\(\d)/, "\\k<g$1>"));
    }
  }
  const all = `(?<g0>${parts.join("")})`;
  return { part: new RegExp(all, `g${flags}`), whole: new RegExp(`${all}(?![^])`, `y${flags}`) };
}
