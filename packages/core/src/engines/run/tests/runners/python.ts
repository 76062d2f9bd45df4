// Which Python a project uses, and whether its tests are pytest's or unittest's.
import path from "node:path";
import { ToolError } from "../../../../contract/errors.js";
import { ancestors, contains, isDirectory, isFile, repositoryTop, textOrEmpty } from "../../../../host/paths.js";
import { findProgram, isExecutable } from "../../../../host/process/find-program.js";
import { shellQuote } from "../../../../host/process/quote.js";
import { virtualEnvironmentPlaces } from "../../../../host/project-layout.js";
import { PYTEST_PLUGIN, UNITTEST_MAIN } from "../reporters/python.js";
import type { Ecosystem, Runner, TestPlan, TestRequest } from "../runner.js";
import { asArgument, prependTo, requireProgram } from "./arguments.js";

const MARKERS = [
  "pyproject.toml",
  "pytest.toml",
  "pytest.ini",
  "setup.py",
  "setup.cfg",
  "tox.ini",
  "requirements.txt",
  "Pipfile",
];
const TESTS = /(^|[\\/])(test[^\\/]*|[^\\/]*_test)\.py$/;
const MODULE = "devtools_test_report";

type Place = Pick<TestRequest, "folder" | "top" | "env">;

/** `bin` is the folder of a virtual environment's programs, and `prefix` runs a program in one that is kept elsewhere. */
function environmentOf({ folder, top, env }: Place): { bin?: string; prefix: string[] } {
  // The root may be one package of a repository that has one environment for all.
  const outer = repositoryTop(top) ?? top;
  const folders = [...ancestors(folder)].filter((above) => contains(outer, above));
  const homes = virtualEnvironmentPlaces(folders);
  const home = [...homes, env.VIRTUAL_ENV].find((each) => each && isFile(path.join(each, "pyvenv.cfg")));
  if (home) return { bin: ["bin", "Scripts"].map((name) => path.join(home, name)).find(isDirectory), prefix: [] };
  const manager = Object.entries({ poetry: "poetry.lock", pipenv: "Pipfile.lock", pdm: "pdm.lock" }).find(
    ([program, lock]) => isFile(path.join(folder, lock)) && findProgram(program, env),
  );
  return { prefix: manager ? [manager[0], "run"] : [] };
}

function planFor(request: TestRequest, source: string, words: (scratch?: string) => string[]): TestPlan {
  const { bin, prefix } = environmentOf(request);
  const { name, only, env } = request;
  return {
    // Bytecode is judged fresh by size and whole seconds, so a quick small edit would be tested as it was before.
    env: {
      PYTHONDONTWRITEBYTECODE: "1",
      ...(bin && { PATH: prependTo(env.PATH, bin), VIRTUAL_ENV: path.dirname(bin) }),
    },
    files: { [`${MODULE}.py`]: source, "selection.json": JSON.stringify({ name, only: only?.map(({ id }) => id) }) },
    scratchEnv: (scratch) => ({ PYTHONPATH: prependTo(env.PYTHONPATH, scratch) }),
    command: (scratch) => shellQuote([...prefix, ...words(scratch)]),
  };
}

/** The words that start pytest in the project's environment, if it is there. */
function pytestIn(place: Place): string[] | undefined {
  const { bin, prefix } = environmentOf(place);
  if (!bin) return prefix.length > 0 || findProgram("pytest", place.env) ? ["pytest"] : undefined;
  if (["pytest", "pytest.exe"].some((name) => isExecutable(path.join(bin, name)))) return ["pytest"];
  const seesSystem = /^include-system-site-packages *= *true/m.test(textOrEmpty(path.join(bin, "../pyvenv.cfg")));
  return seesSystem && findProgram("pytest", place.env) ? ["python", "-m", "pytest"] : undefined;
}

const pytest: Runner = {
  name: "pytest",
  plan(request) {
    const { folder, target, only, args } = request;
    const program = pytestIn(request);
    if (!program) {
      const { bin } = environmentOf(request);
      const where = bin ? `in ${path.dirname(bin)}` : "on the PATH, and the project has no virtual environment";
      throw new ToolError("unavailable", `pytest is not ${where}.`, "Install the project's test dependencies.");
    }
    const files = only?.every(({ file }) => file && isFile(file)) ? only.map(({ file }) => file as string) : [target];
    const paths = [...new Set(files)].filter((file) => file !== folder).map((file) => asArgument(folder, file));
    return planFor(request, PYTEST_PLUGIN, (scratch) => [
      ...program,
      ...(scratch ? ["-p", MODULE] : []),
      ...paths,
      ...args,
    ]);
  },
};

const unittest: Runner = {
  name: "unittest",
  plan(request) {
    const { folder, target, args, env } = request;
    const { bin, prefix } = environmentOf(request);
    const python = bin || prefix.length > 0 || !findProgram("python3", env) ? "python" : "python3";
    if (!bin && prefix.length === 0) requireProgram(python, env);
    // Discovery does not enter a folder that is no package.
    const isPackage = (each: string) => isFile(path.join(each, "__init__.py"));
    const loose = ["tests", "test"]
      .map((name) => path.join(folder, name))
      .find((each) => isDirectory(each) && !isPackage(each));
    const start = isFile(target) ? path.dirname(target) : target === folder ? (loose ?? folder) : target;
    const discover = [
      ...["discover", "-s", asArgument(folder, start)],
      ...(isPackage(start) && start !== folder ? ["-t", "."] : []),
      ...(isFile(target) ? [`--pattern=${path.basename(target)}`] : []),
    ];
    return planFor(request, UNITTEST_MAIN, (scratch) => [
      python,
      "-m",
      scratch ? MODULE : "unittest",
      ...discover,
      ...args,
    ]);
  },
  // Plain functions, files named *_test.py, and folders that are no packages.
  mayMiss: (testFile) => /^\s*(async )?def test/m.test(textOrEmpty(testFile)),
};

function choose(place: Place): Runner {
  const at = (name: string) => path.join(place.folder, name);
  const asksForPytest =
    ["conftest.py", "tests/conftest.py"].some((name) => isFile(at(name))) ||
    MARKERS.some((name) => (name.startsWith("pytest") ? isFile(at(name)) : /\bpytest\b/.test(textOrEmpty(at(name)))));
  return asksForPytest || pytestIn(place) ? pytest : unittest;
}

export const python: Ecosystem = {
  lookedFor: "pyproject.toml, pytest.ini, setup.py or test_*.py (pytest, unittest)",
  sources: /\.py$/,
  tests: TESTS,
  namesFiles: true,
  detect: (folder, place) =>
    MARKERS.some((name) => isFile(path.join(folder, name))) ? choose({ ...place, folder }) : undefined,
  withoutProject: (_, place) => choose(place),
};
