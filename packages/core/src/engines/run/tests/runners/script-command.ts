// The shell text that does what a package's test script does, with our options given to each runner in it.
import path from "node:path";
import { shellQuote } from "../../../../host/process/quote.js";
import type { TestRequest } from "../runner.js";
import { jest } from "./jest.js";
import { nodeTest } from "./node-test.js";
import type { ScriptDialect } from "./script-dialect.js";
import {
  type HandOver,
  isWatchFlag,
  pathWords,
  type RunnerCall,
  rewrite,
  runnerCalls,
  type ScriptRunner,
  type TestScript,
  watchWords,
} from "./test-script.js";
import { vitest } from "./vitest.js";

const DIALECTS: Record<ScriptRunner, ScriptDialect> = { vitest, jest, "node --test": nodeTest };

const reporterName = (runner: ScriptRunner) => `${runner.split(" ")[0]}-reporter.mjs`;

export const reportersFor = (script: TestScript): Record<string, string> =>
  Object.fromEntries(runnerCalls(script).map(({ runner }) => [reporterName(runner), DIALECTS[runner].reporter]));

export interface ScriptPackage {
  /** Undefined if none is installed, or if the script is not the package's own. */
  manager?: string;
  scripts: Record<string, unknown>;
  isPlugAndPlay: boolean;
}

export class ScriptCommand {
  readonly #calls: RunnerCall[];

  /** `scratch` is as for `TestPlan.command`. */
  constructor(
    private readonly script: TestScript,
    private readonly owner: ScriptPackage,
    private readonly request: TestRequest,
    private readonly scratch?: string,
  ) {
    this.#calls = runnerCalls(script);
  }

  text(): string {
    const { script, owner } = this;
    const [first] = this.#calls;
    // The policy sees `npm test` however it is started, as the same steps run.
    if (!this.scratch && owner.manager && first) return this.#throughManager(script, first);
    const call = this.#takesArguments(script);
    if (call) return this.#throughManager(script, call);
    return owner.isPlugAndPlay ? shellQuote(["yarn", "exec", this.#spelledOut(script)]) : this.#spelledOut(script);
  }

  /** The script's one runner, if a package manager would add arguments in the right place and no word has to go. */
  #takesArguments({ text, steps }: TestScript): RunnerCall | undefined {
    const [call] = steps;
    if (!this.owner.manager || !call || "script" in call || call.end < text.length) return undefined;
    // Node reads no option after a path.
    const needsInserting = call.runner === "node --test" && pathWords(call).length > 0;
    return needsInserting || this.#changesTo(call).drop.length > 0 ? undefined : call;
  }

  #throughManager({ name }: TestScript, call: RunnerCall): string {
    const { manager = "npm" } = this.owner;
    const { options, paths } = this.#changesTo(call);
    const added = [...options, ...paths];
    const run = name === "test" && manager !== "bun" ? ["test"] : ["run", name];
    return shellQuote([manager, ...run, ...(manager === "npm" && added.length > 0 ? ["--"] : []), ...added]);
  }

  /** With its pre and post scripts. */
  #spelledOut({ name, text, steps }: TestScript): string {
    const body = steps.reduceRight(
      (result, step) =>
        result.slice(0, step.start) +
        ("script" in step ? this.#handOver(step) : this.#runner(text, step)) +
        result.slice(step.end),
      text,
    );
    const { scripts, manager } = this.owner;
    const [before, after] = [`pre${name}`, `post${name}`].map((hook) => {
      const hookText = scripts[hook];
      return typeof hookText === "string" && shellQuote(manager ? [manager, "run", hook] : ["sh", "-c", hookText]);
    });
    return before || after ? [before, `(${body}\n)`, after].filter(Boolean).join(" && ") : body;
  }

  #handOver({ script, hasArguments }: HandOver): string {
    const call = hasArguments ? undefined : this.#takesArguments(script);
    return call ? this.#throughManager(script, call) : shellQuote(["sh", "-c", this.#spelledOut(script)]);
  }

  #runner(text: string, call: RunnerCall): string {
    const { drop, options, paths } = this.#changesTo(call);
    return rewrite(text, call, drop, shellQuote(options), shellQuote(paths));
  }

  #changesTo(call: RunnerCall) {
    const { request, scratch } = this;
    const dialect = DIALECTS[call.runner];
    const args = request.args.filter((word) => !isWatchFlag(word));
    const own = [...call.words.map(({ value }) => value), ...args];
    const { flags, paths } = dialect.select(request, own);
    const reporting = scratch ? dialect.reporting(path.join(scratch, reporterName(call.runner)), own) : [];
    // Of several runners, only one may have the wanted files.
    const mayFindNone = paths.length > 0 && this.#calls.length > 1 && call.runner !== "node --test";
    const lenient = mayFindNone && !own.includes("--passWithNoTests") ? ["--passWithNoTests=true"] : [];
    return {
      drop: [...watchWords(call), ...(paths.length > 0 ? pathWords(call) : [])],
      options: [...args, ...reporting, ...lenient, ...flags],
      paths,
    };
  }
}
