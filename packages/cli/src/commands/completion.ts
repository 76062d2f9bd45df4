import { shellQuote } from "@devtools-kit/core/doors";
import { asFlag, type Flag } from "../argv.js";
import { GLOBAL_FLAGS } from "../global-flags.js";
import { printLine } from "../terminal/print.js";
import { toolFlags } from "../tool-arguments.js";
import type { Invocation } from "./command.js";
import { firstSentence } from "./list.js";

/** A first word, with the flags and the second words that can follow it. */
interface Entry {
  name: string;
  about: string;
  flags: Flag[];
  words: readonly string[];
}

export function run(invocation: Invocation): number {
  const [shell] = invocation.words;
  const entries = entriesOf(invocation);
  printLine(shell === "fish" ? fish(entries) : shell === "zsh" ? zsh(entries) : bash(entries));
  return 0;
}

function entriesOf({ registry, commands }: Invocation): Entry[] {
  const tools = registry.list().flatMap(({ name }) => registry.describe(name) ?? []);
  const names = tools.map(({ name }) => name);
  return [
    { name: "call", about: "Run a tool with JSON arguments.", flags: [], words: names },
    ...Object.entries(commands).map(([name, { about, flags = [], choices = [] }]) => ({
      name,
      about,
      flags,
      words: name === "help" ? names : choices,
    })),
    ...tools.map((tool) => ({
      name: tool.name,
      about: firstSentence(tool.description),
      flags: toolFlags(tool),
      words: Object.values(tool.parameters.properties)[0]?.enum ?? [],
    })),
  ];
}

// Shells expand the words that they offer, and a tool's enum can hold anything.
const offered = (words: readonly string[]) => shellQuote([words.filter((word) => /^[\w.:/-]+$/.test(word)).join(" ")]);
const flagNames = (flags: readonly Flag[]) => flags.map(({ name }) => asFlag(name));

/** Sets `choices` from `first`, `previous` and `current`. Bash and zsh share this syntax. */
function chooser(entries: Entry[]): string {
  const valueCases = (prefix: string, flags: Flag[]) =>
    flags.flatMap(({ name, choices }) =>
      choices ? `    ${prefix}${shellQuote([` ${asFlag(name)} `])}*) choices=${offered(choices)} ;;` : [],
    );
  return [
    '  case "$first $previous $current" in',
    ...valueCases("*", GLOBAL_FLAGS),
    ...entries.flatMap(({ name, flags }) => valueCases(name, flags)),
    ...entries.map(
      ({ name, flags }) => `    ${name}' '*' -'*) choices=${offered(flagNames([...flags, ...GLOBAL_FLAGS]))} ;;`,
    ),
    ...entries.flatMap(({ name, words }) =>
      words.length > 0 ? `    '${name} ${name} '*) choices=${offered(words)} ;;` : [],
    ),
    "  esac",
    `  if [ "$previous" = "$program" ]; then choices=${offered([...entries.map(({ name }) => name), "--help", "--version"])}; fi`,
  ].join("\n");
}

function bash(entries: Entry[]): string {
  return `# Add to ~/.bashrc: source <(devtools completion bash)
_devtools() {
  local program=\${COMP_WORDS[0]} first=\${COMP_WORDS[1]} previous=\${COMP_WORDS[COMP_CWORD-1]} current=\${COMP_WORDS[COMP_CWORD]} choices=
${chooser(entries)}
  COMPREPLY=($(compgen -W "$choices" -- "$current"))
}
complete -o default -F _devtools devtools`;
}

function zsh(entries: Entry[]): string {
  return `#compdef devtools
# Add to ~/.zshrc, after compinit: source <(devtools completion zsh)
_devtools() {
  local program=\${words[1]} first=\${words[2]} previous=\${words[CURRENT-1]} current=\${words[CURRENT]} choices=
${chooser(entries)}
  if [ -n "$choices" ]; then compadd -- \${=choices}; else _files; fi
}
if [ "\${funcstack[1]}" = _devtools ]; then _devtools "$@"; else compdef _devtools devtools; fi`;
}

function fish(entries: Entry[]): string {
  const quote = (text: string) => `'${text.replace(/[\\']/g, "\\$&").replaceAll("\n", " ")}'`;
  const line = (condition: string, rest: string) => `complete -c devtools ${condition && `-n '${condition}' `}${rest}`;
  const option = (flag: string) => (flag.startsWith("--") ? `-l ${quote(flag.slice(2))}` : `-s ${flag.slice(1)}`);
  const flagLine = (condition: string, { name, value, choices, about = "" }: Flag) =>
    line(
      condition,
      `${option(asFlag(name))} ${choices ? `-x -a ${offered(choices)} ` : value ? "-r " : ""}-d ${quote(about)}`,
    );
  return [
    "# Save as ~/.config/fish/completions/devtools.fish",
    ...GLOBAL_FLAGS.map((flag) => flagLine("", flag)),
    ...entries.flatMap(({ name, about, flags, words }) => {
      const after = `__fish_seen_subcommand_from ${name}`;
      return [
        line("__fish_use_subcommand", `-f -a ${name} -d ${quote(about)}`),
        ...(words.length > 0 ? [line(after, `-f -a ${offered(words)}`)] : []),
        ...flags.map((flag) => flagLine(after, flag)),
      ];
    }),
  ].join("\n");
}
