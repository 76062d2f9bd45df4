// Maven and Gradle compile into the project, so they run in a copy of it.
import { constants, existsSync, readdirSync } from "node:fs";
import { cp } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { ancestors, isDirectory, isFile, textOrEmpty } from "../../../../host/paths.js";
import { programAt } from "../../../../host/process/find-program.js";
import { mavenReactor } from "../../../../host/project-layout.js";
import { printedError } from "../../languages/code-error.js";
import type { Checker, CheckerResult, CheckerTask, Output, Runner } from "../checker.js";
import { named, nearestConfig } from "../locate.js";

const SOURCES = /\.(java|kt)$/;
const GRADLE_BUILDS = named("build.gradle", "build.gradle.kts");
const GRADLE_SETTINGS = named("settings.gradle", "settings.gradle.kts");

const shared = {
  language: "Java or Kotlin",
  sources: SOURCES,
  mustCover: SOURCES,
  errorCodes: [1],
} satisfies Partial<Checker>;

export const maven: Checker = {
  ...shared,
  name: "maven",
  program: "mvn",
  configs: named("pom.xml"),
  install: "Install Maven and put mvn on the PATH.",
  outermost: (pom, root) => path.join(mavenReactor(path.dirname(pom), root), "pom.xml"),
  check(task, runner) {
    const poms = task.files.map((file) => nearestConfig(maven.configs, path.dirname(file), task.root) ?? file);
    const modules = [...new Set(poms)].map((pom) => `./${path.relative(task.folder, path.dirname(pom))}`);
    const only = task.target === task.folder ? [] : ["--also-make", "--projects", modules.join()];
    const args = ["--offline", "--batch-mode", "--fail-at-end", ...only, "test-compile"];
    return compileInCopy(task, args, runner, /^\[INFO\] (Compiling \d+ |--- kotlin)/m);
  },
};

/** The wrapper would download a Gradle that it does not have yet. */
function readyWrapper(_name: string, folder: string): string | undefined {
  const home = [...ancestors(folder)].find((above) => programAt(path.join(above, "gradlew")));
  const properties = home ? textOrEmpty(path.join(home, "gradle/wrapper/gradle-wrapper.properties")) : "";
  const [, distribution] = /^distributionUrl=.*\/([^/]+)\.zip/m.exec(properties) ?? [];
  if (!home || !distribution) return undefined;
  const kept = path.join(
    process.env.GRADLE_USER_HOME ?? path.join(homedir(), ".gradle"),
    "wrapper/dists",
    distribution,
  );
  const isUnpacked = (copy: string) => existsSync(path.join(kept, copy, `${distribution}.zip.ok`));
  return isDirectory(kept) && readdirSync(kept).some(isUnpacked) ? programAt(path.join(home, "gradlew")) : undefined;
}

export const gradle: Checker = {
  ...shared,
  name: "gradle",
  program: "gradle",
  configs: [...GRADLE_BUILDS, ...GRADLE_SETTINGS],
  install: "Install Gradle and put it on the PATH, or run ./gradlew once.",
  ownProgram: readyWrapper,
  outermost: (build, root) => nearestConfig(GRADLE_SETTINGS, path.dirname(build), root) ?? build,
  check(task, runner) {
    const args = ["--offline", "--no-daemon", "--console=plain", "--continue", "classes", "testClasses"];
    return compileInCopy(task, args, runner, /^> Task \S*:compile\w+( FAILED| FROM-CACHE)?$/m);
  },
};

/** Maven's `[ERROR] /A.java:[3,5] …`, javac's `/A.java:3: error: …` and kotlinc's `e: file:///A.kt:3:5 …`. */
const ERROR =
  /^(?:\[ERROR\] |e: )?(?:file:\/\/)?(\S.*?\.(?:java|kt)):(?:\[(\d+),(\d+)\]|(\d+): error:|(\d+):(\d+)) (.*(?:\n {2}symbol:.*)?)/gm;

async function compileInCopy(
  task: CheckerTask,
  args: string[],
  runner: Runner,
  compiled: RegExp,
): Promise<CheckerResult> {
  const top = task.folder;
  const cwd = path.join(runner.scratch, path.basename(top));
  const filter = (file: string) =>
    !runner.signal.aborted && file !== runner.scratch && (file === top || !isDerived(file));
  await cp(top, cwd, { recursive: true, filter, mode: constants.COPYFILE_FICLONE });
  const ran = await runner.run(args, { cwd });
  const output: Output = { ...ran, stdout: ran.stdout.replaceAll(cwd, top), stderr: ran.stderr.replaceAll(cwd, top) };
  const printed = `${output.stdout}\n${output.stderr}`;
  const errors = [...printed.matchAll(ERROR)]
    .filter(([text]) => !/^(\[WARNING\]|\[INFO\]|w:) /.test(text))
    .map(([, file = "", ...rest]) => {
      const message = (rest.pop() ?? "").replace(/\s+/g, " ");
      const [line, column] = rest.filter(Boolean);
      return { ...printedError(top, [file, line, column], "compile", message), blocks: true };
    });
  // Maven prints each error again in its summary, without the lines below it.
  const diagnostics = errors.filter(
    (error, index) =>
      index ===
      errors.findIndex(
        (first) =>
          first.path === error.path &&
          first.line === error.line &&
          first.column === error.column &&
          first.message.startsWith(error.message),
      ),
  );
  const isSource = task.files.some((file) => /[\\/]src[\\/]/.test(file.slice(top.length)));
  const empty = output.exitCode === 0 && (!compiled.test(printed) || (task.target !== task.folder && !isSource));
  return { output, diagnostics, empty, lacksDependencies: diagnostics.length === 0 && /offline mode/.test(printed) };
}

/** A package may be called `build` or `target` too, so only a folder beside a build file is output. */
function isDerived(file: string): boolean {
  const name = path.basename(file);
  const isBeside = (...builds: string[]) => builds.some((build) => isFile(path.join(file, "..", build)));
  if (name === "target") return isBeside("pom.xml");
  if (name === "build") return isBeside("build.gradle", "build.gradle.kts");
  return [".git", ".gradle", "node_modules"].includes(name);
}
