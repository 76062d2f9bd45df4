import path from "node:path";
import { ToolError } from "../../../contract/errors.js";
import type { Place } from "../../../contract/tool.js";
import { someOf } from "../../../contract/wording.js";
import { ancestors, contains, isFile } from "../../../host/paths.js";
import { listFiles } from "../../../host/walk/list-files.js";
import type { Ecosystem, Runner, TestRequest } from "./runner.js";
import { rust } from "./runners/cargo.js";
import { go } from "./runners/go.js";
import { gradle } from "./runners/gradle.js";
import { javascript } from "./runners/javascript.js";
import { maven } from "./runners/maven.js";
import { python } from "./runners/python.js";

const ECOSYSTEMS = [javascript, python, go, rust, maven, gradle];
const MANIFEST =
  /[\\/](package\.json|pyproject\.toml|setup\.py|pytest\.ini|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?)$/;

const SAMPLES = /(^|[\\/])(\..*|_*fixtures_*|testdata|_?examples?|templates?|vendor|fuzz)([\\/]|$)/;

export interface Project {
  runner: Runner;
  folder: string;
  target: string;
  /** Projects inside `target` whose tests no runner here reaches. */
  unreached?: string[];
  /** Projects and test files inside `target` that the runner may or may not reach. Only its report can tell. */
  doubtful?: string[];
}

type Search = Pick<TestRequest, "top" | "env">;

/** The nearest project at or above `target`, once for each language that has tests there. Else the one below it. */
export async function findProjects(target: string, search: Search, place: Place): Promise<Project[]> {
  const isOneFile = isFile(target);
  const start = isOneFile ? path.dirname(target) : target;
  const files = isOneFile ? [target] : (await listFiles(target)).map((file) => path.resolve(target, file));
  const testsOf = ({ tests }: Ecosystem) => files.filter((file) => tests.test(path.relative(search.top, file)));
  const ofFile = ECOSYSTEMS.filter(({ sources }) => isOneFile && sources.test(target));

  const nearest = (ofFile.length > 0 ? ofFile : ECOSYSTEMS).flatMap((ecosystem) => {
    for (const folder of ancestors(start)) {
      if (!contains(search.top, folder)) break;
      const runner = ecosystem.detect(folder, search);
      // A manifest stands for its project.
      if (runner)
        return [
          {
            ecosystem,
            runner,
            folder,
            target: isOneFile && ofFile.length === 0 && MANIFEST.test(target) ? start : target,
          },
        ];
    }
    return [];
  });
  const withTests = nearest.filter(({ ecosystem }) => testsOf(ecosystem).length > 0);
  const manifestFolders = files.filter((file) => MANIFEST.test(file)).map((file) => path.dirname(file));
  const isSample = (file: string) => SAMPLES.test(path.relative(start, file));
  const projectsInside = (ecosystem: Ecosystem) => {
    const candidates = manifestFolders.filter((folder) => !isSample(folder));
    const tests = testsOf(ecosystem);
    return outermost(candidates, start, [ecosystem], search).filter((folder) =>
      tests.some((file) => contains(folder, file)),
    );
  };
  const doubtfulFor = (ecosystem: Ecosystem, runner: Runner) => [
    ...(ecosystem.namesFiles ? projectsInside(ecosystem) : []),
    ...testsOf(ecosystem).filter((file) => !isSample(file) && runner.mayMiss?.(file)),
  ];
  if (withTests.length > 0) {
    const chosen = innermost(withTests);
    // A workspace's runner may reach its own language's packages, but go's stops at another module.
    const others = ECOSYSTEMS.filter(
      (each) => each === go || !chosen.some(({ ecosystem }) => ecosystem.sources === each.sources),
    );
    const unreached = others.flatMap(projectsInside);
    return chosen.map((each) => ({ ...each, unreached, doubtful: doubtfulFor(each.ecosystem, each.runner) }));
  }

  const inner = outermost(manifestFolders, start, ECOSYSTEMS, search);
  const [only] = inner;
  if (nearest.length > 0 && (!only || nearest.some(({ folder }) => folder === start)))
    return innermost(nearest).slice(0, 1);
  if (only && inner.length === 1) return findProjects(only, search, place);
  if (only) {
    const message = `${place.display(target)} is no project, but holds several: ${someOf(inner.map(place.display), 10)}.`;
    throw new ToolError("unavailable", message, "Pass one of them as path.");
  }

  const folder = contains(place.cwd, start) ? place.cwd : start;
  for (const ecosystem of ECOSYSTEMS) {
    for (const file of testsOf(ecosystem).slice(0, 20)) {
      const runner = ecosystem.withoutProject?.(file, { ...search, folder });
      if (runner) return [{ runner, folder, target, doubtful: doubtfulFor(ecosystem, runner) }];
    }
  }
  const lookedFor = ECOSYSTEMS.map((ecosystem) => ecosystem.lookedFor).join("; ");
  const message = `No known test runner was found for "${place.display(target)}". Looked for: ${lookedFor}.`;
  throw new ToolError("unavailable", message, "Run the project's test command with shell_exec.");
}

/** Those in the deepest folder. A project with both Maven and Gradle has the same tests in each. */
function innermost<Found extends Project & { ecosystem: Ecosystem }>(projects: Found[]): Found[] {
  const depth = Math.max(...projects.map(({ folder }) => folder.length));
  const deepest = projects.filter(({ folder }) => folder.length === depth);
  return deepest.filter(
    ({ ecosystem }, index) => deepest.findIndex((other) => other.ecosystem.sources === ecosystem.sources) === index,
  );
}

/** Of the folders below `start`, the projects that lie in no other. */
function outermost(folders: string[], start: string, ecosystems: Ecosystem[], search: Search): string[] {
  const found: string[] = [];
  for (const folder of [...new Set(folders)].sort()) {
    if (folder === start || found.some((outer) => contains(outer, folder))) continue;
    if (ecosystems.some((ecosystem) => ecosystem.detect(folder, search))) found.push(folder);
  }
  return found;
}
