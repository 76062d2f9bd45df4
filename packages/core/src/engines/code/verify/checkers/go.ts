import path from "node:path";
import { isDirectory } from "../../../../host/paths.js";
import { printedError } from "../../languages/code-error.js";
import type { Checker } from "../checker.js";
import { named, targetArgument } from "../locate.js";

const GO = /\.go$/;
const DIAGNOSTIC = /^(?:vet: )?(\S.*?\.go):(\d+)(?::(\d+))?: (.*(?:\n\t.*)*)/gm;
const NO_FILES = /matched no packages|no packages to vet|build constraints exclude all Go files/;
const NO_MODULE = /module lookup disabled|missing go\.sum entry|no required module provides|updates to go\.mod needed/;
const LIST_IGNORED = '{{join .IgnoredGoFiles "\\n"}}';

export const goVet: Checker = {
  name: "go vet",
  program: "go",
  language: "Go",
  sources: GO,
  mustCover: GO,
  configs: named("go.mod"),
  install: "Install Go and put it on the PATH.",
  errorCodes: [1, 2],
  async check(task, { run, scratch, sandboxed }) {
    // No proxy and no private hosts, so neither modules nor toolchains are fetched.
    const env = { GOPROXY: "off", GONOPROXY: "none", ...(sandboxed && { GOCACHE: scratch }) };
    const isFolder = isDirectory(task.target);
    // A file is vetted with the rest of its package.
    const packages = isFolder ? `${targetArgument(task)}/...` : path.dirname(task.target);
    const output = await run(["vet", packages], { env });
    const lacksDependencies = NO_MODULE.test(output.stderr);
    // vet stops at a package's first type error. Listing the packages' export files has the compiler find them all.
    const compile = ["list", "-export", "-test", "-gcflags=-e", "-f", "{{.ImportPath}}", packages];
    const compiled = /^vet: /m.test(output.stderr) ? (await run(compile, { env })).stderr : "";
    const errors = [...`${output.stderr}\n${compiled}`.matchAll(DIAGNOSTIC)].map(
      ([, file = "", line, column, message = ""]) => ({
        ...printedError(task.folder, [file, line, column], "vet", message),
        blocks: true,
      }),
    );
    const diagnostics = [...new Map(errors.map((each) => [`${each.path}:${each.line}:${each.column}`, each])).values()];
    if (isFolder || output.exitCode !== 0)
      return { output, diagnostics, lacksDependencies, empty: NO_FILES.test(output.stderr) };
    const ignored = await run(["list", "-f", LIST_IGNORED, packages], { env });
    return { output, diagnostics, empty: ignored.stdout.split("\n").includes(path.basename(task.target)) };
  },
};
