import path from "node:path";
import { printedError } from "../../languages/code-error.js";
import type { Checker } from "../checker.js";
import { inNodeModules, named, nearestConfig, usesFramework } from "../locate.js";
import { tsc } from "./tsc.js";

interface Message {
  type: "ERROR" | "WARNING";
  filename: string;
  start: { line: number; character: number };
  message: string;
  code?: number | string;
}

export const svelteCheck: Checker = {
  name: "svelte-check",
  program: "svelte-check",
  language: "JavaScript or TypeScript",
  sources: /\.([cm]?[jt]s|svelte)$/,
  mustCover: /\.svelte$/,
  configs: named("tsconfig.json", "jsconfig.json"),
  install: "Install the project's dependencies, or add svelte-check to them.",
  errorCodes: [1],
  ownProgram: inNodeModules,
  replaces: tsc,
  applies: (task) => usesFramework(task, "svelte"),
  unconfigured(start, root) {
    const manifest = nearestConfig(named("package.json"), start, root);
    return manifest && path.dirname(manifest);
  },
  async check(task, { run }) {
    const config = task.config ? ["--tsconfig", task.config] : ["--no-tsconfig"];
    const output = await run(["--output", "machine-verbose", ...config]);
    const diagnostics = [...output.stdout.matchAll(/^\d+ (\{.*)$/gm)].map(([, json = ""]) => {
      const { type, filename, start, message, code = "svelte" }: Message = JSON.parse(json);
      const name = typeof code === "number" ? `TS${code}` : code;
      const error = printedError(
        task.folder,
        [filename, start.line + 1, start.character + 1],
        name,
        message,
        type === "ERROR",
      );
      return { ...error, blocks: filename.endsWith(".json") };
    });
    const [, files] = /^\d+ COMPLETED (\d+) FILES/m.exec(output.stdout) ?? [];
    // It can fail to start and still exit with 0.
    if (files === undefined) return { output: { ...output, exitCode: output.exitCode || 2 }, diagnostics: [] };
    return { output, diagnostics, empty: files === "0" };
  },
};
