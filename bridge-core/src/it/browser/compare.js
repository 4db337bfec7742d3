// Usage: node compare.js JAVA CLASSPATH. Runs the tour on the JVM and in Chromium, and fails if they differ.
const assert = require("node:assert");
const { execFileSync } = require("node:child_process");
const { resolve } = require("node:path");
const { pathToFileURL } = require("node:url");

function outputOf(program, ...args) {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e8, timeout: 300_000, stdio: "pipe" });
}

function linesOnTheJvm(java, classPath) {
  const output = outputOf(java, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classPath, "browser.Tour");
  return output.split(/\r?\n/).slice(0, -1);
}

function linesInChromium() {
  const page = outputOf(
    process.env.CHROMIUM ?? "chromium",
    ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
    ...["--disable-background-networking", "--disable-component-update"],
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // As root, it starts no other way.
    `--user-data-dir=${resolve("target/chromium")}`,
    "--dump-dom",
    pathToFileURL("tour.html").href,
  );
  return JSON.parse(decodeURIComponent(page.match(/<output>(.*)<\/output>/)[1]));
}

const jvm = linesOnTheJvm(...process.argv.slice(2));
const chromium = linesInChromium();

assert.strictEqual(jvm.at(-1), "The tour is over.");
jvm.forEach((line, index) => assert.strictEqual(chromium[index], line));
assert.strictEqual(chromium.length, jvm.length);
console.log(`Chromium and the JVM printed the same ${jvm.length} lines.`);
