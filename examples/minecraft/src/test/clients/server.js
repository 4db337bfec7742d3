// Starts TestServer. JAVA_HOME and CLASSPATH say where it is.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export async function startServer(players, saveFile) {
  const program = ["--sun-misc-unsafe-memory-access=allow", "dev.bridgegame.examples.minecraft.TestServer"];
  const java = spawn(`${process.env.JAVA_HOME}/bin/java`, [...program, players, saveFile]);
  const exited = once(java, "exit");
  const output = createInterface({ input: java.stdout });
  let errors = "";
  java.stderr.on("data", (text) => (errors += text));
  const [line] = await Promise.race([once(output, "line"), exited.then(() => Promise.reject(new Error(errors)))]);
  return {
    port: Number(line.replace("port ", "")),
    output,
    errors: () => errors,
    tell: (command) => java.stdin.write(`${command}\n`),
    kill: () => (java.kill("SIGKILL"), exited),
  };
}
