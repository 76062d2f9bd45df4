// Finds the runner's command in a package's test script, so that the script's own options and earlier steps are kept.
import { type Command, parse, type SyntaxNode, type Word } from "unbash";

export type ScriptRunner = "vitest" | "jest" | "node --test";

export interface TestScript {
  /** The script's name: `test`, or the one that it hands over to. */
  name: string;
  text: string;
  runner: ScriptRunner;
  /** The words after the one that names the runner. */
  words: Word[];
  /** Where that word ends in `text`. */
  start: number;
  /** Nothing follows the runner's command, so a package manager would add arguments to it. */
  isLast: boolean;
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

export function findTestScript(scripts: Record<string, unknown>, name = "test", depth = 0): TestScript | undefined {
  const text = scripts[name];
  if (typeof text !== "string" || depth > 5) return undefined;
  const commands = parse(text).commands.flatMap(commandsOf);
  for (const command of commands) {
    const words = command.name ? [command.name, ...command.suffix.filter((word) => word.type === "Word")] : [];
    const values = words.map(({ value }) => value);
    for (const [index, word] of words.entries()) {
      const runner = runnerAt(values, index);
      if (!runner || /^(echo|rm|rimraf)$/.test(values[0] ?? "")) continue;
      const isLast = text.slice(words.at(-1)?.end).trim() === "";
      return { name, text, runner, words: words.slice(index + 1), start: word.end, isLast };
    }
  }
  const others = [...text.matchAll(/\b(?:npm|pnpm|yarn|bun) (?:run )?([\w:.-]+)/g)];
  return others.map(([, other]) => findTestScript(scripts, other, depth + 1)).find(Boolean);
}

const WATCH = /^(--watch(All)?(=true)?|--ui)$/;
const SWITCHES =
  /^--(test|test-only|test-force-exit|run|coverage|ci|verbose|silent|runInBand|passWithNoTests|globals|(no|experimental|enable)-[\w-]+)$/;

export const isWatchFlag = (word: string): boolean => WATCH.test(word);

/** The words that would keep the runner waiting for changes. */
export const watchWords = ({ runner, words }: TestScript): Word[] =>
  words.filter(
    ({ value }, index) =>
      isWatchFlag(value) || (runner === "vitest" && (value === "-w" || (index === 0 && /^(watch|dev)$/.test(value)))),
  );

/** The words that choose test files. A word after an option that may take a value is not among them. */
export const pathWords = ({ runner, words }: TestScript): Word[] =>
  words.filter(({ value }, index) => {
    if (value.startsWith("-") || (runner === "vitest" && index === 0 && /^(run|watch|dev)$/.test(value))) return false;
    const option = words.slice(0, index).findLast((word) => word.value.startsWith("-"));
    if (!option || option.value.includes("=") || SWITCHES.test(option.value)) return true;
    // Jest's options may take several values.
    return runner !== "jest" && option !== words[index - 1];
  });

/** The script without the words in `drop`, with `flags` before the runner's own paths, and `rest` at the end of its command. */
export function rewrite(script: TestScript, drop: Word[], flags: string, rest: string): string {
  const { text, words, start } = script;
  const kept = words.filter((word) => !drop.includes(word));
  const firstPath = script.runner === "node --test" ? pathWords(script).find((word) => kept.includes(word)) : undefined;
  const spelt = kept.map((word) => text.slice(word.pos, word.end));
  spelt.splice(firstPath ? kept.indexOf(firstPath) : spelt.length, 0, flags);
  return [text.slice(0, start), ...spelt, rest].filter(Boolean).join(" ") + text.slice(words.at(-1)?.end ?? start);
}
