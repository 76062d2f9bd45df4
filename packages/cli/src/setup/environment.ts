// A desktop client starts its servers with next to no environment. So `setup` saves the terminal's in the state
// folder, and the entry names that file: the client's own file may be committed, and holds no value of it.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { type Settings, ToolError } from "@devtools-kit/core";
import { contains, digest, isSystemFolder, readState, writeState } from "@devtools-kit/core/doors";

interface SavedEnvironment {
  version: 1;
  variables: Record<string, string>;
}

/** These describe one terminal, login or program run, and would be wrong in a later one. */
const PASSING = new RegExp(
  "^(_.*|PWD|OLDPWD|SHLVL|PS\\d|PROMPT_COMMAND|BASH_FUNC_.*|TERM.*|COLORTERM|COLUMNS|LINES|TMUX.*|STY|WINDOWID|GPG_TTY" +
    "|SSH_(TTY|CLIENT|CONNECTION|AGENT_PID)|XDG_SESSION_.*|(ITERM|KITTY|WEZTERM|VSCODE|DIRENV)_.*|ELECTRON_.*" +
    "|npm_.*|INIT_CWD|NODE_CHANNEL_.*|GIT_(DIR|WORK_TREE|INDEX_FILE|ASKPASS)|DEVTOOLS_(TOKEN|SESSION|INSIDE_TOOL))$",
);
const SECRET_NAME =
  /TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|KEY$|(^|_)(KEYS?|PASS|PWD|PAT|DSN|AUTH(?!_SOCK))(_|$)/i;
const SECRET_VALUE = /:\/\/[^/\s]*:[^/\s]*@|PRIVATE KEY/;

const isOurs = (name: string) => name.startsWith("DEVTOOLS_");
const folders = (searchPath = "") => searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));

/** Gives the file, and the names of the secrets that were left out. Our own settings are saved, keys included. */
export function saveEnvironment({ home, config }: Settings, project: string): { file: string; leftOut: string[] } {
  // Such as an active virtual environment, which must not follow the user into other projects.
  const isInProject = (value: string) => path.isAbsolute(value) && contains(project, value);
  const lasting = Object.entries(process.env as Record<string, string>).filter(
    ([name, value]) => !PASSING.test(name) && !/^path$/i.test(name) && (isOurs(name) || !isInProject(value)),
  );
  const isSecret = ([name, value]: [string, string]) =>
    !isOurs(name) && (SECRET_NAME.test(name) || SECRET_VALUE.test(value));
  const searchPath = [
    ...folders(process.env.PATH).filter((folder) => !isInProject(folder)),
    path.dirname(process.execPath),
  ];
  const roots = (process.env.DEVTOOLS_ROOTS || process.env.DEVTOOLS_ROOT)?.split(path.delimiter).filter(Boolean);
  const variables = {
    ...Object.fromEntries(lasting.filter((entry) => !isSecret(entry))),
    PATH: [...new Set(searchPath)].join(path.delimiter),
    // These may have been given from the current directory.
    DEVTOOLS_HOME: home,
    ...(process.env.DEVTOOLS_CONFIG && { DEVTOOLS_CONFIG: config }),
    ...(roots && { DEVTOOLS_ROOTS: roots.map((root) => path.resolve(root)).join(path.delimiter) }),
  };
  // Named by its content, so that one run of `setup` never changes what another's entry does.
  const file = path.join(home, "environments", `${digest(JSON.stringify(variables))}.json`);
  writeState<SavedEnvironment>(file, { version: 1, variables });
  writeFileSync(path.join(path.dirname(file), ".gitignore"), "*\n");
  return {
    file,
    leftOut: lasting
      .filter(isSecret)
      .map(([name]) => name)
      .sort(),
  };
}

/** Adds the saved variables to this process's. One that the client has set stays as it is. */
export function restoreEnvironment(file: string): void {
  const saved = readState<SavedEnvironment>(file, 1);
  // Going on without it could lift a mode or a rule that the user had set.
  if (!saved) throw new ToolError("not_found", `The saved environment ${file} is gone.`, "Run devtools setup again.");
  const [given, remembered] = [folders(process.env.PATH), folders(saved.variables.PATH)];
  for (const [name, value] of Object.entries(saved.variables)) process.env[name] ??= value;
  // A client that was started from a terminal has that terminal's PATH, which is newer than the saved one.
  const isBare = given.every(isSystemFolder);
  process.env.PATH = [...new Set(isBare ? [...remembered, ...given] : [...given, ...remembered])].join(path.delimiter);
}
