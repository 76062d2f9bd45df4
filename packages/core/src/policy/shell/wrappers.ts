import { GIT_VALUED_OPTIONS } from "./git-dangers.js";
import { byProgram, programName, readOptions } from "./options.js";
import { type Argument, UNKNOWN } from "./words.js";

/** What a wrapper program goes on to run. */
export interface Wrapped {
  /**
   * `transparent` only changes how the inner command runs, so rules look through it (`timeout`, `sh -c`).
   * `prefix` makes one command with it (`sudo`, `npx`). `separate` is a command in its own right (`xargs`, `find`).
   */
  role: "transparent" | "prefix" | "separate";
  commands?: Argument[][];
  /** Shell text. */
  script?: string;
  /** It runs on another machine or in a container, where our paths mean nothing. */
  remote?: boolean;
  directory?: string;
  assignments?: string[];
  /** The wrapper's own arguments, where they may name paths. */
  own?: Argument[];
}

type Unwrap = (args: Argument[], input: string | undefined) => Wrapped | undefined;

const joined = (args: Argument[]) => args.map(({ value }) => value).join(" ");

/** A wrapper of the form `name [options] [skipped operands] [NAME=value…] command…`. */
const leading =
  (role: Wrapped["role"], valued = "", skipped = 0, directoryFlags: string[] = []): Unwrap =>
  (args) => {
    const options = readOptions(args, valued, true);
    const rest = options.operands.slice(skipped).filter(({ value }, at) => at > 0 || (value !== "--" && value !== "-"));
    const start = rest.findIndex(({ value }) => !/^\w+=/.test(value));
    if (start < 0) return undefined;
    const assignments = rest.slice(0, start).map(({ value }) => value);
    return { role, commands: [rest.slice(start)], assignments, directory: options.values(...directoryFlags)[0]?.value };
  };

const afterVerb =
  (verbs: string, unwrap: Unwrap): Unwrap =>
  ([verb, ...rest], input) =>
    verb && verbs.split(" ").includes(verb.value) ? unwrap(rest, input) : undefined;

/** Tries `-c text` before the usual form. */
const withScriptFlag =
  (role: Wrapped["role"], flags: string[], otherwise?: Unwrap): Unwrap =>
  (args, input) => {
    const at = args.slice(0, 4).findIndex(({ value }) => flags.includes(value));
    const inner = otherwise?.(args, input)?.commands?.[0]?.[0];
    const isOwn = at >= 0 && (!inner || inner.value.startsWith("-") || args.indexOf(inner) > at);
    return isOwn ? { role, script: args[at + 1]?.value ?? "" } : otherwise?.(args, input);
  };

const shell: Unwrap = (args, input) => {
  const options = readOptions(args, "-o -O --rcfile --init-file", true);
  const [first] = options.operands;
  if (options.has("-n", "--version")) return undefined;
  if (options.has("-c")) return { role: "transparent", script: first?.value ?? UNKNOWN };
  if (first?.value.startsWith("/dev/fd/")) return { role: "separate", script: UNKNOWN };
  const readsInput = !first || options.has("-s") || first.value === "-" || first.value === "/dev/stdin";
  return readsInput && input !== undefined ? { role: "separate", script: input } : undefined;
};

const xargs: Unwrap = (args) => {
  const options = readOptions(
    args,
    "-a -d -E -I -L -n -P -s -j --arg-file --delimiter --max-args --max-procs --jobs",
    true,
  );
  if (options.operands.length === 0) return undefined;
  const mark = options.values("-I")[0]?.value || "{}";
  const marked = options.operands.some(({ value }) => value.includes(mark));
  return {
    role: "separate",
    commands: [marked ? withPlaceholder(options.operands, mark) : [...options.operands, { value: UNKNOWN }]],
  };
};

/** A found file has some harmless name: as `UNKNOWN` it would make `sh -c 'wc {}'` unreadable. */
const withPlaceholder = (args: Argument[], mark: string) =>
  args.map((each, at) => ({
    ...each,
    value:
      each.value === mark || at === 0
        ? each.value.replaceAll(mark, UNKNOWN)
        : each.value.replaceAll(mark, () => "$FOUND"),
  }));

const find: Unwrap = (args) => {
  const own: Argument[] = [];
  const commands: Argument[][] = [];
  let inner: Argument[] | undefined;
  for (const argument of args) {
    if (!inner && /^(-exec|-execdir|-ok|-okdir|-x|-X|--exec|--exec-batch)$/.test(argument.value)) {
      inner = [];
      commands.push(inner);
    } else if (inner && /^[;+]$/.test(argument.value)) inner = undefined;
    else (inner ?? own).push(argument);
  }
  return commands.length > 0
    ? { role: "separate", own, commands: commands.map((each) => withPlaceholder(each, "{}")) }
    : undefined;
};

const remotely =
  (unwrap: Unwrap): Unwrap =>
  (args, input) => {
    const wrapped = unwrap(args, input);
    return wrapped && { ...wrapped, remote: true };
  };

const ssh: Unwrap = (args) => {
  const command = readOptions(args, "-b -c -D -E -F -i -J -L -l -o -p -R -W", true).operands.slice(1);
  return command.length > 0 ? { role: "separate", script: joined(command), remote: true } : undefined;
};

const containerExec = afterVerb("exec", remotely(leading("prefix", "-e -u -w --env --user --workdir --env-file", 1)));

const kubectl: Unwrap = (args) => {
  const at = args.findIndex(({ value }) => value === "--");
  return at >= 0 && args.some(({ value }) => value === "exec")
    ? { role: "prefix", commands: [args.slice(at + 1)], remote: true }
    : undefined;
};

const packageRunner = withScriptFlag(
  "separate",
  ["-c", "--call"],
  leading("prefix", "-p --package --with --from --python"),
);

const WRAPPERS = byProgram<Unwrap>({
  "sh bash zsh dash ksh ash fish": shell,
  eval: (args) => ({ role: "transparent", script: joined(args) }),
  trap: ([script]) =>
    script && !script.value.startsWith("-") ? { role: "transparent", script: script.value } : undefined,
  watch: (args) => ({ role: "separate", script: joined(readOptions(args, "-n --interval", true).operands) }),
  "su runuser script": withScriptFlag("separate", ["-c", "--command"]),
  "sudo doas pkexec": leading("prefix", "-u -g -h -p -C -D -T --user --group --chdir", 0, ["-D", "--chdir"]),
  env: withScriptFlag(
    "transparent",
    ["-S", "--split-string"],
    leading("transparent", "-u -C --unset --chdir", 0, ["-C", "--chdir"]),
  ),
  command: (args, input) => (/^-[vV]/.test(args[0]?.value ?? "") ? undefined : leading("transparent")(args, input)),
  "builtin exec nohup setsid time busybox unbuffer": leading("transparent", "-a -f -o"),
  "nice ionice stdbuf": leading("transparent", "-n -c -i -o -e --adjustment"),
  timeout: leading("transparent", "-k -s --kill-after --signal", 1),
  flock: withScriptFlag("separate", ["-c", "--command"], leading("prefix", "-w --timeout", 1)),
  "taskset chroot": leading("prefix", "", 1),
  "strace ltrace valgrind cross-env xvfb-run caffeinate": leading("prefix", "-e -o -p -s"),
  "xargs parallel": xargs,
  "find fd fdfind": find,
  "npx pnpx bunx uvx": packageRunner,
  "npm pnpm yarn bun": afterVerb("exec dlx x", packageRunner),
  "uv poetry pipenv pdm hatch pipx": afterVerb("run", leading("prefix", "--with --python --extra --group")),
  bundle: afterVerb("exec", leading("prefix")),
  "docker podman": (args, input) => containerExec(args[0]?.value === "compose" ? args.slice(1) : args, input),
  "docker-compose": containerExec,
  kubectl,
  ssh,
  git: (args) => {
    const [verb, second, ...rest] = readOptions(args, GIT_VALUED_OPTIONS, true).operands;
    if (verb?.value === "submodule" && second?.value === "foreach")
      return { role: "separate", script: joined(readOptions(rest, "", true).operands) };
    if (verb?.value === "bisect" && second?.value === "run") return { role: "separate", commands: [rest] };
    const [script] =
      verb?.value === "rebase" && second ? readOptions([second, ...rest], "-x --exec").values("-x", "--exec") : [];
    return script && { role: "separate", script: script.value, own: args };
  },
});

/** `input` is what the command reads on standard input, if it is given any. */
export function unwrap([program, ...args]: Argument[], input: string | undefined): Wrapped | undefined {
  return program && WRAPPERS.get(programName(program))?.(args, input);
}
