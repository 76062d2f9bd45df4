import path from "node:path";
import { isDirectory } from "../../../../host/paths.js";
import { printedError } from "../../languages/code-error.js";
import type { Checker } from "../checker.js";
import { named, targetArgument } from "../locate.js";

const GO = /\.go$/;
const DIAGNOSTIC = /^(?:vet: )?(\S.*?\.go):(\d+)(?::(\d+))?: (.*(?:\n\t.*)*)/gm;
const NO_FILES = /matched no packages|no packages to vet|build constraints exclude all Go files/;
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
    const diagnostics = [...output.stderr.matchAll(DIAGNOSTIC)].map(([, file = "", line, column, message = ""]) => ({
      ...printedError(task.folder, [file, line, column], "vet", message),
      blocks: true,
    }));
    if (isFolder || output.exitCode !== 0) return { output, diagnostics, empty: NO_FILES.test(output.stderr) };
    const ignored = await run(["list", "-f", LIST_IGNORED, packages], { env });
    return { output, diagnostics, empty: ignored.stdout.split("\n").includes(path.basename(task.target)) };
  },
};
