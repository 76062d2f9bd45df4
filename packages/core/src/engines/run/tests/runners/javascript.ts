// Which runner a package uses, and how to start it through the package's own script and package manager.
import path from "node:path";
import { parse } from "jsonc-parser";
import { ToolError } from "../../../../contract/errors.js";
import { ancestors, contains, isFile, namesIn, textOrEmpty } from "../../../../host/paths.js";
import { findProgram } from "../../../../host/process/find-program.js";
import { shellQuote } from "../../../../host/process/quote.js";
import type { Ecosystem, Runner, TestPlan, TestRequest } from "../runner.js";
import { prependTo } from "./arguments.js";
import { jest } from "./jest.js";
import { nodeTest } from "./node-test.js";
import type { ScriptDialect } from "./script-dialect.js";
import { findTestScript, isWatchFlag, pathWords, rewrite, type TestScript, watchWords } from "./test-script.js";
import { vitest } from "./vitest.js";

const DIALECTS = { vitest, jest, "node --test": nodeTest };
const LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};
const REPORTER = "reporter.mjs";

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
  const dialect: ScriptDialect = DIALECTS[script.runner];
  const scripts = manifestOf(folder).scripts ?? {};
  const manager = packageManager(request);
  const folders = [...ancestors(folder)];
  const PATH = prependTo(env.PATH, ...folders.map((above) => path.join(above, "node_modules", ".bin")));
  const isPlugAndPlay = folders.some((above) => isFile(path.join(above, ".pnp.cjs")));
  if (
    script.runner !== "node --test" &&
    script.text.startsWith(script.runner) &&
    !isPlugAndPlay &&
    !findProgram(script.runner, { ...env, PATH })
  ) {
    throw new ToolError(
      "unavailable",
      `${script.runner} is not installed in the project.`,
      `Run \`${manager ?? "npm"} install\`.`,
    );
  }

  const args = request.args.filter((word) => !isWatchFlag(word));
  const own = [...script.words.map(({ value }) => value), ...args];
  const { flags, paths } = dialect.select(request, own);
  const drop = [...watchWords(script), ...(paths.length > 0 ? pathWords(script) : [])];
  // Node reads no option after a path.
  const needsInserting = script.runner === "node --test" && pathWords(script).length > 0;
  const canAppend = isOwn && manager && script.isLast && drop.length === 0 && !needsInserting;

  function command(scratch?: string): string {
    const reporting = scratch ? dialect.reporting(path.join(scratch, REPORTER), own) : [];
    const options = [...args, ...reporting, ...flags];
    if (canAppend) {
      const run = script.name === "test" && manager !== "bun" ? ["test"] : ["run", script.name];
      const added = [...options, ...paths];
      return shellQuote([manager, ...run, ...(manager === "npm" && added.length > 0 ? ["--"] : []), ...added]);
    }
    const text = rewrite(script, drop, shellQuote(options), shellQuote(paths));
    const before =
      isOwn && scripts[`pre${script.name}`] ? `${shellQuote([manager ?? "npm", "run", `pre${script.name}`])} && ` : "";
    return before + (isPlugAndPlay ? shellQuote(["yarn", "exec", text]) : text);
  }

  const whole = typeof scripts.test === "string" && !/no test specified/.test(scripts.test) ? scripts.test : undefined;
  const isAllOfIt = isOwn && (script.name === "test" || !/[&;|]/.test(whole ?? ""));
  return {
    command,
    env: { PATH, npm_config_update_notifier: "false" },
    files: { [REPORTER]: dialect.reporter },
    warning: whole && !isAllOfIt ? `This ran \`${script.text}\`, not the whole test script (\`${whole}\`).` : undefined,
  };
}

const runnerOf = (script: TestScript, isOwn: boolean): Runner => ({
  name: script.runner,
  plan: (request) => plan(request, script, isOwn),
});

/** For a package whose scripts do not name the runner. */
const bare = (command: string): Runner => runnerOf(findTestScript({ test: command }) as TestScript, false);

export const javascript: Ecosystem = {
  lookedFor: "package.json (vitest, jest, node --test)",
  sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
  tests: /([._-](test|spec)|(^|[\\/])(tests?|__tests__)([\\/].*|-.*)?)\.[cm]?[jt]sx?$/,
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
