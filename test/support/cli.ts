import { execFile, spawn } from "node:child_process";
import { onTestFinished } from "vitest";
import { BIN } from "./workspace";

/** Runs the CLI with no terminal. Gives {code, stdout, stderr}, and `result` where standard output is JSON. */
export function cli(cwd, args, { input = "", env = {}, bin = BIN } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
    const child = execFile(process.execPath, [bin, ...args], options, (error, stdout, stderr) =>
      resolve({
        code: error ? error.code : 0,
        stdout,
        stderr,
        result: stdout.startsWith("{") ? JSON.parse(stdout) : undefined,
      }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

const quote = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** Runs the CLI at a real pseudo-terminal, by way of util-linux's `script`. */
export function atTerminal(cwd, args, { bin = BIN } = {}) {
  const { NO_COLOR, ...env } = process.env;
  const command = `exec ${[process.execPath, bin, ...args].map(quote).join(" ")}`;
  const child = spawn("script", ["-qec", command, "/dev/null"], { cwd, env: { ...env, TERM: "xterm" } });
  onTestFinished(() => void child.kill());
  const terminal = {
    screen: "",
    type: (keys) => child.stdin.write(keys),
    exit: new Promise((resolve) => child.on("close", resolve)),
  };
  child.stdout.setEncoding("utf8").on("data", (text) => (terminal.screen += text));
  return terminal;
}
