import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, parseWords } from "lianliankan";
import { translate } from "../../main/js/regex.js";
import { onJvm } from "./project.js";

const PATTERNS = String.raw`a++a
(a|b)*+b?
(?i)<(a|b)\b(?:[^<]++|<(?!/\1>))*+(?:</\1>)?
(\*{1,3}+|_{1,3}+)([^\s*_]++(?:\s++[^\s*_]++)*+)\1(?![0-9A-Za-z])
(?m)^(?:[\w ]++= *+)?(?=[\[{])[\[{(\s]++
(\d*\.?\d+(?:e[-+]?\d{1,3})?) ?(%)?
a.+?b|\s?+\(`.split("\n");
const WORDS = ["a", "b", "A", "<a>", "</A>", "<", "*", "_", " ", "\u00a0", "1", ".", "e", "=", "[", "(", "%"];

test("translated patterns match what Java's do", () => {
  let state = 1;
  const next = bound => (state = (state * 48271) % 2147483647) % bound;
  const cases = PATTERNS.flatMap(pattern =>
    Array.from({ length: 2000 }, () => [pattern, Array.from({ length: next(8) }, () => WORDS[next(WORDS.length)]).join("")]));
  const found = cases.map(([pattern, text]) => {
    const { whole, part } = translate(pattern);
    return `${whole.test(text)} ${[...text.matchAll(part)].map(match => `${match.index}-${match.index + match[0].length}`).join(" ")}`;
  });
  assert.deepEqual(found, onJvm("Matches", [], cases.map(pair => pair.join("\t")).join("\n")).split(/\r?\n/).slice(0, -1));
});

test("syntax that has no translation is refused", () => {
  for (const pattern of ["(?<!a)b", "a(?i)b", "\\p{L}", "[a&&b]", "[a[b]]", "a$"]) {
    assert.throws(() => translate(pattern), /no translation/, pattern);
  }
});

test("the libraries' patterns read markup and values", () => {
  assert.deepEqual(parseWords("#html:true\n<B>cat</B>[sound:a.mp3]\t<ruby>猫<rt>māo</ruby>\nm<sup>2</sup>\tR&amp;D").words, [["cat", "猫"], ["m²", "R&D"]]);
  assert.deepEqual(parseWords("| en | zh |\n|:--|--:|\n| **a cat** | `猫` |\n| [dog](a.html) | 狗 |").words, [["a cat", "猫"], ["dog", "狗"]]);
  assert.throws(() => parseWords('[["cat", "猫"]]'), /JSON/);
  for (const time of ["1:30", "1.5 min"]) {
    assert.equal(new Game({ campaign: `level: L\nsize: 2 by 2\ntime: ${time}`, clock: () => 0 }).state.timeLeftMs, 90_000);
  }
});
