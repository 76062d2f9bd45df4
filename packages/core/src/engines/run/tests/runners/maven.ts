import { statSync } from "node:fs";
import path from "node:path";
import { isFile, namesIn } from "../../../../host/paths.js";
import { shellQuote } from "../../../../host/process/quote.js";
import { mavenReactor } from "../../../../host/project-layout.js";
import { listFiles } from "../../../../host/walk/list-files.js";
import type { Ecosystem, OutputReader, Runner } from "../runner.js";
import type { Tally } from "../tally.js";
import { asArgument } from "./arguments.js";
import { compilerErrors, JVM_SOURCES, JVM_TESTS, launcher, patternsFor, type TestPattern } from "./jvm.js";

const pomOf = (folder: string) => path.join(folder, "pom.xml");

/** Surefire's reports, with the time of each. */
function reportsIn(modules: string[]): Map<string, number> {
  const files = modules
    .map((module) => path.join(module, "target", "surefire-reports"))
    .flatMap((folder) =>
      namesIn(folder)
        .filter((name) => /^TEST-.*\.xml$/.test(name))
        .map((name) => path.join(folder, name)),
    );
  return new Map(files.map((file) => [file, statSync(file).mtimeMs]));
}

async function mavenReader(cwd: string, tally: Tally): Promise<OutputReader> {
  const files = (await listFiles(cwd)).map((file) => path.resolve(cwd, file));
  const modules = [cwd, ...files.filter((file) => path.basename(file) === "pom.xml").map((file) => path.dirname(file))];
  const earlier = reportsIn(modules);
  const readErrors = compilerErrors(tally);
  return {
    line(text) {
      const started = /^(?:\[INFO\] )?Running (\S+)$/.exec(text)?.[1];
      if (started) tally.start(started);
      const [, done, className = ""] = /Tests run: (\d+),.*Time elapsed(?:.* in (\S+))?/.exec(text) ?? [];
      tally.announced += Number(done ?? 0);
      tally.running.delete(className);
      if (/^\[ERROR\] .*The forked VM terminated/.test(text) && !tally.cutShort) {
        tally.error({
          name: [...tally.running].at(-1) ?? "the tests",
          message: "The JVM ended before the tests did: a crash, or System.exit.",
        });
      }
      if (/^\[INFO\] .* SKIPPED$/.test(text)) {
        tally.cutShort = true;
        tally.note("Modules that depend on a failed one were not tested.");
      }
      return readErrors(text);
    },
    async end() {
      const { readJUnitReport } = await import("../junit-report.js");
      const sources = files.filter((file) => JVM_SOURCES.test(file));
      for (const [report, time] of reportsIn(modules)) {
        if (time !== earlier.get(report)) await readJUnitReport(report, sources, tally);
      }
      tally.finished = true;
    },
  };
}

/** The characters that Surefire reads as operators match as any character. */
function asFilter([className, method]: TestPattern): string {
  const classes = className.replace(/\.\*/, ".**.*").replaceAll(".", "/");
  return [classes, method]
    .filter(Boolean)
    .join("#")
    .replace(/[,!%+]/g, "?");
}

const mavenTest: Runner = {
  name: "maven",
  plan(request) {
    const { folder, top, args, env } = request;
    const cwd = mavenReactor(folder, top);
    // Its siblings are built too, or it would be tested against the copies that were last installed.
    const module = cwd === folder ? [] : ["-pl", asArgument(cwd, folder), "-am"];
    const filter = patternsFor(request).map(asFilter).join(",");
    const selection = filter
      ? [`-Dtest=${filter}`, "-Dsurefire.failIfNoSpecifiedTests=false", "-DfailIfNoTests=false"]
      : [];
    const words = [...launcher(cwd, "mvnw", "mvn", env), "test", ...module, ...selection, ...args];
    return {
      cwd,
      command: (scratch) => shellQuote([...words, ...(scratch ? ["--batch-mode", "--fail-at-end"] : [])]),
      reader: (tally) => mavenReader(cwd, tally),
    };
  },
};

export const maven: Ecosystem = {
  lookedFor: "pom.xml",
  sources: JVM_SOURCES,
  tests: JVM_TESTS,
  detect: (folder) => (isFile(pomOf(folder)) ? mavenTest : undefined),
};
