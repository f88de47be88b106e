import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const JAVA = process.env.JAVA_HOME ? `${process.env.JAVA_HOME}/bin/java` : "java";

export const linesOf = file => readFileSync(ROOT + file, "utf8").trimEnd().split("\n");

const java = (args, input) => execFileSync(JAVA, args, { cwd: ROOT, input, encoding: "utf8" });

/** Runs the command line on the JVM. */
export const llk = (args, input) => java(["-jar", "examples/target/llk.jar", ...args.map(String)], input);

/** Runs a Java program of this folder on the JVM's engine. */
export const onJvm = (program, args = [], input = "") =>
  java(["-cp", "examples/target/llk.jar", `engine-web/src/test/js/${program}.java`, ...args], input);
