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
  /** It uses up standard input itself, as its script or as arguments. */
  takesInput?: boolean;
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

/** A wrapper of the form `name [options] verb …`, where `valued` names the options that take a value. */
const afterVerb =
  (verbs: string, unwrap: Unwrap, valued = ""): Unwrap =>
  (args, input) => {
    const [verb, ...rest] = readOptions(args, valued, true).operands;
    return verb && verbs.split(" ").includes(verb.value) ? unwrap(rest, input) : undefined;
  };

/** A wrapper that joins its operands and gives them to a shell. */
const asScript =
  (valued: string): Unwrap =>
  (args) => ({ role: "separate", script: joined(readOptions(args, valued, true).operands) });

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
  return scriptIn(first && !options.has("-s") ? first.value : "-", input);
};

/** A script that comes from a stream. One in a real file is not looked into. */
function scriptIn(file: string, input: string | undefined): Wrapped | undefined {
  if (file.startsWith("/dev/fd/")) return { role: "separate", script: UNKNOWN };
  const readsInput = file === "-" || file === "/dev/stdin";
  return readsInput && input !== undefined ? { role: "separate", script: input, takesInput: true } : undefined;
}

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
    takesInput: true,
    commands: [marked ? withPlaceholder(options.operands, mark) : [...options.operands, { value: UNKNOWN }]],
  };
};

/** Puts a harmless name in place of a found file: `UNKNOWN` would make `sh -c 'wc {}'` unreadable. */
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
  // Without a placeholder, fd puts the found name last.
  const appends =
    args.some(({ value }) => /^(-x|-X|--exec.*)$/.test(value)) && !args.some(({ value }) => value.includes("{"));
  const withFound = (each: Argument[]) => (appends ? [...each, { value: UNKNOWN }] : withPlaceholder(each, "{}"));
  return commands.length > 0 ? { role: "separate", own, commands: commands.map(withFound) } : undefined;
};

const remotely =
  (unwrap: Unwrap): Unwrap =>
  (args, input) => {
    const wrapped = unwrap(args, input);
    return wrapped && { ...wrapped, remote: true };
  };

const ssh: Unwrap = (args, input) => {
  const command = readOptions(args, "-b -c -D -E -F -i -J -L -l -o -p -R -W", true).operands.slice(1);
  return command.length > 0 ? { role: "separate", script: joined(command) } : scriptIn("-", input);
};

const CONTAINER_OPTIONS =
  "-e -u -w -v -p -l -m -h --env --user --workdir --env-file --volume --mount --publish --name --network --platform --label";

const inContainer = afterVerb(
  "exec run",
  remotely(leading("prefix", CONTAINER_OPTIONS, 1)),
  "-f -p -H --file --project-name --profile --env-file --context",
);

const docker: Unwrap = (args, input) => {
  const wrapped = afterVerb("compose container", inContainer)(args, input) ?? inContainer(args, input);
  return wrapped && { ...wrapped, own: args };
};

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

const packageExec = afterVerb("exec dlx x", packageRunner, "-F -C --filter --dir --prefix --workspace --cwd");

const git: Unwrap = (args) => {
  const [verb, ...rest] = readOptions(args, GIT_VALUED_OPTIONS, true).operands;
  if (verb?.value === "submodule") return afterVerb("foreach", asScript(""))(rest, undefined);
  if (verb?.value === "bisect") return afterVerb("run", leading("separate"))(rest, undefined);
  const [script] = verb?.value === "rebase" ? readOptions(rest, "-x --exec").values("-x", "--exec") : [];
  return script && { role: "separate", script: script.value, own: args };
};

const WRAPPERS = byProgram<Unwrap>({
  "sh bash zsh dash ksh ash fish": shell,
  eval: (args) => ({ role: "transparent", script: joined(args) }),
  trap: ([script]) =>
    script && !script.value.startsWith("-") ? { role: "transparent", script: script.value } : undefined,
  watch: asScript("-n --interval"),
  "source .": ([file], input) => file && scriptIn(file.value, input),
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
  "npm pnpm yarn bun": (args, input) =>
    // Yarn and pnpm also run a package's program by its bare name.
    /^(rimraf|del-cli)$/.test(args[0]?.value ?? "") ? { role: "prefix", commands: [args] } : packageExec(args, input),
  "uv poetry pipenv pdm hatch pipx": afterVerb("run", leading("prefix", "--with --python --extra --group")),
  bundle: afterVerb("exec", leading("prefix")),
  "docker podman docker-compose": docker,
  kubectl,
  ssh: remotely(ssh),
  git,
});

/** `input` is what the command reads on standard input, if it is given any. */
export function unwrap([program, ...args]: Argument[], input: string | undefined): Wrapped | undefined {
  return program && WRAPPERS.get(programName(program))?.(args, input);
}
