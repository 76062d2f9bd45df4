// Which runner a package uses, and how to start it through the package's own script and package manager.
import path from "node:path";
import { parse } from "jsonc-parser";
import { ToolError } from "../../../../contract/errors.js";
import { ancestors, contains, isFile, namesIn, textOrEmpty } from "../../../../host/paths.js";
import { findProgram } from "../../../../host/process/find-program.js";
import type { Ecosystem, Runner, TestPlan, TestRequest } from "../runner.js";
import { distinct, prependTo } from "./arguments.js";
import { reportersFor, ScriptCommand } from "./script-command.js";
import { findTestScript, runnerCalls, type TestScript } from "./test-script.js";

const LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};

interface Manifest {
  scripts?: Record<string, unknown>;
  dependencies?: object;
  devDependencies?: object;
  packageManager?: string;
  jest?: unknown;
}

const manifestOf = (folder: string): Manifest => parse(textOrEmpty(path.join(folder, "package.json"))) ?? {};

/** The project's own package manager, else npm, which runs any package's scripts. */
function packageManager({ folder, top, env }: TestRequest): string | undefined {
  const named = [...ancestors(folder)]
    .filter((above) => contains(top, above))
    .map((above) => {
      const declared = /^(npm|pnpm|yarn|bun)@/.exec(String(manifestOf(above).packageManager))?.[1];
      return declared ?? Object.entries(LOCK_FILES).find(([lock]) => isFile(path.join(above, lock)))?.[1];
    })
    .find(Boolean);
  return [named, "npm"].find((name) => name && findProgram(name, env));
}

function plan(request: TestRequest, script: TestScript, isOwn: boolean): TestPlan {
  const { folder, env } = request;
  const scripts = manifestOf(folder).scripts ?? {};
  const manager = packageManager(request);
  const folders = [...ancestors(folder)];
  const PATH = prependTo(env.PATH, ...folders.map((above) => path.join(above, "node_modules", ".bin")));
  const isPlugAndPlay = folders.some((above) => isFile(path.join(above, ".pnp.cjs")));
  const program = /^(vitest|jest)(?=\s|$)/.exec(script.text)?.[0];
  if (program && !isPlugAndPlay && !findProgram(program, { ...env, PATH })) {
    const hint = `Run \`${manager ?? "npm"} install\`.`;
    throw new ToolError("unavailable", `${program} is not installed in the project.`, hint);
  }

  const owner = { isPlugAndPlay, ...(isOwn ? { manager, scripts } : { scripts: {} }) };
  const whole = typeof scripts.test === "string" && !/no test specified/.test(scripts.test) ? scripts.test : undefined;
  const isAllOfIt = isOwn && script.name === "test";
  return {
    command: (scratch) => new ScriptCommand(script, owner, request, scratch).text(),
    env: { PATH, npm_config_update_notifier: "false" },
    files: reportersFor(script),
    warning: whole && !isAllOfIt ? `This ran \`${script.text}\`, not the whole test script (\`${whole}\`).` : undefined,
  };
}

const runnerOf = (script: TestScript, isOwn: boolean): Runner => ({
  name: distinct(runnerCalls(script).map(({ runner }) => runner)).join(", "),
  plan: (request) => plan(request, script, isOwn),
});

/** For a package whose scripts do not name the runner. */
const bare = (command: string): Runner => runnerOf(findTestScript({ test: command }) as TestScript, false);

export const javascript: Ecosystem = {
  lookedFor: "package.json (vitest, jest, node --test)",
  sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
  tests: /([._-](test|spec)|(^|[\\/])(tests?|__tests__)([\\/].*|-.*)?)\.[cm]?[jt]sx?$/,
  namesFiles: true,
  detect(folder, { top }) {
    const { scripts, dependencies, devDependencies, jest } = manifestOf(folder);
    const script = findTestScript(scripts ?? {}) ?? findTestScript(scripts ?? {}, "test:unit");
    if (script) return runnerOf(script, true);
    const configured = namesIn(folder)
      .map((name) => /^(vitest|jest)\.(config|workspace)\./.exec(name)?.[1])
      .find(Boolean);
    if (configured || jest) return bare(configured ?? "jest");
    // A workspace's package that only depends on the runner is tested from above, where the configuration is.
    const above = [...ancestors(path.dirname(folder))].filter((each) => contains(top, each) && each !== folder);
    const used = ["vitest", "jest"].find((name) => name in { ...dependencies, ...devDependencies });
    return used && !above.some((each) => javascript.detect(each, { top, env: {} })?.name === used)
      ? bare(used)
      : undefined;
  },
  withoutProject: (testFile) => (textOrEmpty(testFile).includes("node:test") ? bare("node --test") : undefined),
};
