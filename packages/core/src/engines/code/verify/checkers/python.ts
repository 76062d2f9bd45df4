import path from "node:path";
import { isDirectory, textOrEmpty } from "../../../../host/paths.js";
import { type CodeError, printedError } from "../../languages/code-error.js";
import type { Checker, CheckerTask, ConfigFile } from "../checker.js";
import { inNodeModules, inVirtualEnvironment, named, nearestConfig, targetArgument } from "../locate.js";

const PYTHON = /\.pyi?$/;
const PROJECT_FILES = named("pyproject.toml", "setup.py", "setup.cfg", "requirements.txt");
const env = { PYTHONDONTWRITEBYTECODE: "1" };

const inPyproject = (tool: string): ConfigFile => ({
  name: "pyproject.toml",
  holding: new RegExp(`^[ \\t]*\\[+tool\\.${tool}[.\\]]`, "m"),
});

const python = (name: string) =>
  ({
    name,
    program: name,
    language: "Python",
    sources: PYTHON,
    install: `Install ${name} in the project's .venv, or put it on the PATH.`,
    errorCodes: [1],
    ownProgram: inVirtualEnvironment,
  }) satisfies Partial<Checker>;

const projectFolder = (start: string, root: string) => {
  const marker = nearestConfig(PROJECT_FILES, start, root);
  return marker ? path.dirname(marker) : root;
};

/** A checker from the PATH must still see the project's packages. */
function interpreter(option: string, { folder }: CheckerTask): string[] {
  const program = inVirtualEnvironment("python", folder);
  return program ? [option, program] : [];
}

/** None where the config lists the files, which an argument would override. */
function targets(task: CheckerTask, listsFiles: RegExp): string[] {
  const leftToConfig = task.target === task.folder && task.config && listsFiles.test(textOrEmpty(task.config));
  return leftToConfig ? [] : [targetArgument(task)];
}

interface RuffMessage {
  filename: string;
  code: string | null;
  message: string;
  location: { row: number; column: number };
}

export const ruff: Checker = {
  ...python("ruff"),
  configs: [...named(".ruff.toml", "ruff.toml"), inPyproject("ruff")],
  unconfigured(start, root, isInstalled) {
    const folder = projectFolder(start, root);
    return isInstalled(ruff, folder) ? folder : undefined;
  },
  async check(task, { run }) {
    // A config may turn fixing on.
    const args = ["check", "--no-fix", "--no-fix-only", "--no-cache", "--output-format=json", targetArgument(task)];
    const output = await run(args);
    const diagnostics = (JSON.parse(output.stdout) as RuffMessage[]).map(({ filename, code, message, location }) =>
      printedError(task.folder, [filename, location.row, location.column], code ?? "invalid-syntax", message),
    );
    return { output, diagnostics, empty: output.stderr.includes("No Python files found") };
  },
};

const MYPY_LINE = /^(.+?)(?::(\d+))?(?::(\d+))?(?::\d+:\d+)?: (error|note): (.*?)(?: {2}\[([\w-]+)\])?$/gm;
const MYPY_REPORT = ["--show-column-numbers", "--show-error-codes", "--show-absolute-path", "--no-pretty"];

export const mypy: Checker = {
  ...python("mypy"),
  mustCover: PYTHON,
  errorCodes: [1, 2],
  configs: [...named("mypy.ini", ".mypy.ini"), inPyproject("mypy"), { name: "setup.cfg", holding: /^\[mypy\]/m }],
  unconfigured(start, root, isInstalled) {
    const folder = projectFolder(start, root);
    return !nearestConfig(pyright.configs, start, root) && isInstalled(mypy, folder) ? folder : undefined;
  },
  async check(task, { run, scratch }) {
    const cache = isDirectory(path.join(task.folder, ".mypy_cache")) ? [] : ["--cache-dir", scratch];
    const options = [...MYPY_REPORT, "--no-install-types", ...cache, ...interpreter("--python-executable", task)];
    const output = await run([...options, ...targets(task, /^[ \t]*(files|packages|modules)\s*=/m)], { env });
    const diagnostics: CodeError[] = [];
    for (const [, file = "", line, column, kind, message = "", code = "mypy"] of output.stdout.matchAll(MYPY_LINE)) {
      const error = printedError(task.folder, [file, line, column], code, message);
      const last = diagnostics.at(-1);
      if (kind === "error") diagnostics.push({ ...error, blocks: output.exitCode === 2 });
      else if (last?.path === error.path && last.line === error.line) last.message += `\n  ${message}`;
    }
    return { output, diagnostics, empty: output.stderr.includes("There are no .py[i] files") };
  },
};

interface PyrightReport {
  summary: { filesAnalyzed: number };
  generalDiagnostics: {
    file: string;
    severity: string;
    message: string;
    rule?: string;
    range?: { start: { line: number; character: number } };
  }[];
}

export const pyright: Checker = {
  ...python("pyright"),
  mustCover: PYTHON,
  configs: [...named("pyrightconfig.json"), inPyproject("pyright")],
  ownProgram: (name, folder) => inVirtualEnvironment(name, folder) ?? inNodeModules(name, folder),
  unconfigured(start, root, isInstalled) {
    const folder = projectFolder(start, root);
    const hasMypy = nearestConfig(mypy.configs, start, root) || isInstalled(mypy, folder);
    return !hasMypy && isInstalled(pyright, folder) ? folder : undefined;
  },
  async check(task, { run }) {
    // The PyPI wrapper would otherwise ask for its newest version.
    const offline = { ...env, PYRIGHT_PYTHON_IGNORE_WARNINGS: "1", npm_config_offline: "true" };
    const args = ["--outputjson", ...interpreter("--pythonpath", task), ...targets(task, /^/)];
    const output = await run(args, { env: offline });
    const { summary, generalDiagnostics }: PyrightReport = JSON.parse(output.stdout);
    const diagnostics = generalDiagnostics
      .filter(({ severity }) => severity !== "information")
      .map(({ file, severity, message, rule = "pyright", range }) => {
        const { line = 0, character = 0 } = range?.start ?? {};
        return printedError(task.folder, [file, line + 1, character + 1], rule, message, severity === "error");
      });
    return { output, diagnostics, empty: summary.filesAnalyzed === 0 };
  },
};
