// Finds the runners in a package's test script, so that the script's own options, variables and other steps are kept.
import { type Command, parse, type SyntaxNode, type Word } from "unbash";

export type ScriptRunner = "vitest" | "jest" | "node --test";

/** A runner's command. `start` and `end` enclose `words` in the script's text. */
export interface RunnerCall {
  runner: ScriptRunner;
  /** The words after the one that names the runner. */
  words: Word[];
  start: number;
  end: number;
}

/** A command such as `npm run unit`, whose script leads to a runner. */
export interface HandOver {
  script: TestScript;
  /** It adds arguments to that script, whose `text` ends with them. */
  hasArguments: boolean;
  start: number;
  end: number;
}

export interface TestScript {
  name: string;
  text: string;
  /** In the order of the text. There is at least one. */
  steps: (RunnerCall | HandOver)[];
}

function commandsOf(node: SyntaxNode): Command[] {
  if (node.type === "Command") return [node];
  if (node.type === "Statement") return commandsOf(node.command);
  return node.type === "AndOr" || node.type === "Pipeline" ? node.commands.flatMap(commandsOf) : [];
}

function runnerAt(values: string[], index: number): ScriptRunner | undefined {
  const value = values[index] ?? "";
  if (/(^|\/)vitest(\.m?js)?$/.test(value)) return "vitest";
  if (/(^|\/)jest(\.js)?$/.test(value)) return "jest";
  if (value === "test" && /^(react-scripts|craco|react-app-rewired)$/.test(values[index - 1] ?? "")) return "jest";
  return /^(node|tsx)$/.test(value) && values.includes("--test", index) ? "node --test" : undefined;
}

type Scripts = Record<string, unknown>;

const MAX_HAND_OVERS = 5;
const QUIET = /^(-s|--silent|--if-present)$/;

/** `added` is what an outer script passes to this one. */
export function findTestScript(scripts: Scripts, name = "test", added = "", depth = 0): TestScript | undefined {
  const own = scripts[name];
  if (typeof own !== "string" || depth > MAX_HAND_OVERS) return undefined;
  const text = `${own} ${added}`.trim();
  const steps: TestScript["steps"] = [];
  let isElsewhere = false;
  for (const command of parse(text).commands.flatMap(commandsOf)) {
    const words = command.name ? [command.name, ...command.suffix.filter((word) => word.type === "Word")] : [];
    const program = words[0]?.value ?? "";
    // In another folder, a script's name means another package's script.
    isElsewhere ||= /^(cd|pushd)$/.test(program);
    if (/^(echo|rm|rimraf)$/.test(program)) continue;
    const handOver = isElsewhere ? undefined : handOverIn(words, text, scripts, depth);
    const step = handOver ?? runnerCallIn(words);
    if (step) steps.push(step);
  }
  return steps.length > 0 ? { name, text, steps } : undefined;
}

function runnerCallIn(words: Word[]): RunnerCall | undefined {
  const values = words.map(({ value }) => value);
  for (const [index, { end: start }] of words.entries()) {
    const runner = runnerAt(values, index);
    if (runner) return { runner, words: words.slice(index + 1), start, end: words.at(-1)?.end ?? start };
  }
  return undefined;
}

function handOverIn(words: Word[], text: string, scripts: Scripts, depth: number): HandOver | undefined {
  const at = words.findIndex(({ value }) => /^(npm|pnpm|yarn|bun)$/.test(value));
  const manager = words[at];
  if (!manager) return undefined;
  const after = words.slice(at + 1);
  const name = after.find(({ value }) => !QUIET.test(value) && !/^run(-script)?$/.test(value));
  if (!name) return undefined;
  const rest = after.slice(after.indexOf(name) + 1);
  const dashes = rest.findIndex(({ value }) => value === "--");
  const forManager = dashes >= 0 ? rest.slice(0, dashes) : manager.value === "npm" ? rest : [];
  // Such as --workspaces, with which other packages' scripts run.
  if (!forManager.every(({ value }) => QUIET.test(value))) return undefined;
  const added = rest.slice(dashes >= 0 ? dashes + 1 : forManager.length).map(({ pos, end }) => text.slice(pos, end));
  const script = findTestScript(scripts, name.value, added.join(" "), depth + 1);
  return script && { script, hasArguments: added.length > 0, start: manager.pos, end: (rest.at(-1) ?? name).end };
}

/** Those of the scripts that it hands over to as well, in the order in which they run. */
export const runnerCalls = ({ steps }: TestScript): RunnerCall[] =>
  steps.flatMap((step) => ("script" in step ? runnerCalls(step.script) : step));

const WATCH = /^(--watch(All)?(=true)?|--ui)$/;
const SWITCHES =
  /^--(test|test-only|test-force-exit|run|coverage|ci|verbose|silent|runInBand|passWithNoTests|globals|(no|experimental|enable)-[\w-]+)$/;

export const isWatchFlag = (word: string): boolean => WATCH.test(word);

/** The words that would keep the runner waiting for changes. */
export const watchWords = ({ runner, words }: RunnerCall): Word[] =>
  words.filter(
    ({ value }, index) =>
      isWatchFlag(value) || (runner === "vitest" && (value === "-w" || (index === 0 && /^(watch|dev)$/.test(value)))),
  );

/** The words that choose test files. A word after an option that may take a value is not among them. */
export const pathWords = ({ runner, words }: RunnerCall): Word[] =>
  words.filter(({ value }, index) => {
    if (value.startsWith("-") || (runner === "vitest" && index === 0 && /^(run|watch|dev)$/.test(value))) return false;
    const option = words.slice(0, index).findLast((word) => word.value.startsWith("-"));
    if (!option || option.value.includes("=") || SWITCHES.test(option.value)) return true;
    // Jest's options may take several values.
    return runner !== "jest" && option !== words[index - 1];
  });

/** A call's words without those in `drop`, with `flags` before the runner's own paths, and `rest` at the end. */
export function rewrite(text: string, call: RunnerCall, drop: Word[], flags: string, rest: string): string {
  const kept = call.words.filter((word) => !drop.includes(word));
  const firstPath = call.runner === "node --test" ? pathWords(call).find((word) => kept.includes(word)) : undefined;
  const spelt = kept.map((word) => text.slice(word.pos, word.end));
  spelt.splice(firstPath ? kept.indexOf(firstPath) : spelt.length, 0, flags);
  // Redirections may stand between the words.
  const between = call.words.map((word, at) => text.slice(call.words[at - 1]?.end ?? call.start, word.pos).trim());
  return ["", ...[...spelt, rest, ...between].filter(Boolean)].join(" ");
}
