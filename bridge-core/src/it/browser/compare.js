// Usage: node compare.js JAVA CLASSPATH. Runs the tour on the JVM and in Node.js, and fails if they differ.
const assert = require("node:assert");
const { execFileSync } = require("node:child_process");

function linesOf(program, ...args) {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e8 }).split(/\r?\n/);
}

const [java, classPath] = process.argv.slice(2);
const jvm = linesOf(java, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classPath, "browser.Tour");
const node = linesOf(process.execPath, "-e", "require('./target/tour.js').main([])");

assert.strictEqual(jvm.at(-2), "The tour is over.");
jvm.forEach((line, index) => assert.strictEqual(node[index], line));
assert.strictEqual(node.length, jvm.length);
console.log(`Node.js and the JVM printed the same ${jvm.length - 1} lines.`);
