// Measures the package beside the JVM, and how long its calls block, and writes the figures into docs/web.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { measureCalls } from "./calls.js";
import { figure, quantile } from "./figures.js";
import { ROOT, onJvm } from "./project.js";

const BOARDS = 200;
const PACKAGE = new URL("../../../target/package/", import.meta.url);

const { deal, hint, replay } = await import(`${PACKAGE}index.js`);

const COLD_START = `const start = performance.now();
  const { deal, hint } = await import("${PACKAGE}index.js");
  hint(deal({ seed: 0 }).board);
  process.stdout.write(String(performance.now() - start));`;
const coldStarts = Array.from({ length: 15 }, () => Number(execFileSync(process.execPath, ["--input-type=module", "-e", COLD_START])));

const deals = Array.from({ length: BOARDS }, (_, seed) => deal({ seed }));
const positions = deals.map(({ board, solution }, seed) => replay(board, solution.slice(0, seed % 72)).board);
const WORK = {
  "deal 8 x 18, with its solution": seed => deal({ seed }).board.tileCount,
  "a hint on the full board": i => hint(deals[i].board).move[1],
  "a hint during the game": i => hint(positions[i]).move[1],
};

/** Returns a sum of answers, and then the milliseconds of one call in each pass of four seconds. */
function time(work) {
  const passes = [];
  let sum = 0;
  for (const end = performance.now() + 4000; performance.now() < end; ) {
    const start = performance.now();
    sum = deals.reduce((total, _, i) => total + work(i), 0);
    passes.push((performance.now() - start) / BOARDS);
  }
  return [sum, ...passes];
}

const onJava = onJvm("Measure").trim().split("\n").map(line => line.split(" ").map(Number));
const rows = Object.entries(WORK).map(([name, work], i) => {
  const [[sum, ...inNode], [expected, ...inJava]] = [time(work), onJava[i]];
  assert.equal(sum, expected, "Node and the JVM gave different answers");
  const [node, jvm] = [quantile(inNode, 0.5), quantile(inJava, 0.5)];
  const ratio = { value: node.value / jvm.value, low: node.low / jvm.high, high: node.high / jvm.low };
  return `| ${name} | ${figure(node)} | ${figure(jvm)} | ${figure(ratio, "")} |`;
});

const scripts = readdirSync(PACKAGE).filter(name => name.endsWith(".js")).map(name => readFileSync(new URL(name, PACKAGE)));
const kilobytes = files => Math.round(files.reduce((sum, file) => sum + file.length, 0) / 1000);
const figures = `The scripts are ${kilobytes(scripts.map(file => gzipSync(file, { level: 9 })))} KB gzipped, and ${kilobytes(scripts)} KB as they are.
Loading them, with a first deal and hint, takes ${figure(quantile(coldStarts, 0.5))}.

| work | Node ${process.versions.node.split(".")[0]} | JVM | ratio |
| --- | ---: | ---: | ---: |
${rows.join("\n")}

| call, with default options | median | 99th percentile |
| --- | ---: | ---: |
${(await measureCalls()).join("\n")}

Measured on ${cpus().length} cores of an ${cpus()[0].model.trim()}.
`;
console.log(figures);
const page = `${ROOT}docs/web.md`;
writeFileSync(page, readFileSync(page, "utf8").replace(/(?<=<!-- figures -->\n)[^]*(?=<!-- end -->)/, figures));
