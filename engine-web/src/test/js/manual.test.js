// The manual's TypeScript compiles, and each program prints the block of text that follows it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT, linesOf } from "./project.js";

const TSC = `${ROOT}engine-web/node_modules/.bin/tsc`;

function run(command, args) {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

for (const page of ["docs/web.md", "engine-web/src/main/js/README.md"]) {
  test(`the programs of ${page} print what it shows`, context => {
    // Inside the module, so that "lianliankan" resolves as it does for a user.
    const folder = mkdtempSync(`${ROOT}engine-web/target/manual-`);
    context.after(() => rmSync(folder, { recursive: true }));
    const blocks = [...linesOf(page).join("\n").matchAll(/^```(\w*)\n([^]*?)^```$/gm)].map(([, language, text]) => ({ language, text }));

    let programs = 0;
    blocks.forEach(({ language, text }, i) => {
      if (language !== "ts" && language !== "js") return;
      writeFileSync(`${folder}/${i}.${language}`, text);
      if (language === "ts") run(TSC, ["--strict", "--target", "es2022", "--module", "nodenext", `${folder}/${i}.ts`]);
      if (blocks[i + 1]?.language !== "text") return;
      assert.equal(run(process.execPath, [`${folder}/${i}.js`]), blocks[i + 1].text);
      programs++;
    });
    assert.ok(programs > 0, "the page has a program");
  });
}
