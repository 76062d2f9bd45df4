import path from "node:path";
import { isFile } from "../../../../../host/paths.js";
import { runProgram } from "../../../../../host/process/run-program.js";
import { hasConstraints, mayUse } from "../go-build-constraints.js";
import { CANARY, type ServerEntry } from "./entry.js";

/**
 * They give only warnings, and take most of the time. gopls has no one switch for them all, and crashes if none is
 * left, so `framepointer`, which reads only assembly, stays on.
 */
const ANALYZERS = `any appends asmdecl assign atomic atomicalign atomictypes bloop bools buildtag cgocall composites
  copylocks deepequalerrors defers deprecated directive embed embedlit errorsas errorsastype errorsastypeshadow
  fillreturns fmtappendf forvar hostport httpresponse ifaceassert infertypeargs inline loopclosure
  lostcancel maprange mapsloop minmax newexpr nilfunc nilness nonewvars noresultvalues omitzero plusbuild printf
  rangeint recursiveiter reflecttypefor scannererr shift sigchanyzer simplifycompositelit simplifyrange
  simplifyslice slicesbackward slicescontains slicessort slog sortslice sqlrowserr stditerators stdmethods
  stdversion stringintconv stringsbuilder stringscut stringscutprefix stringsseq structtag testingcontext
  testinggoroutine tests timeformat unmarshal unreachable unsafefuncs unsafeptr unusedfunc unusedparams unusedresult
  unusedvariable unusedwrite waitgroup waitgroupgo writestring yield`.split(/\s+/);

/** The value that tells a Go program to neither count nor upload. */
const NO_TELEMETRY = { GO_TELEMETRY_CHILD: "2" };

/**
 * gopls runs `go mod tidy` after every change, waits for it, and has no switch for that. Only that command reads this
 * flag, and it ends at once over the value.
 */
const NO_TIDY = "-compat=none";

/** Setting the variable would hide those that `go env -w` has saved. It is asked outside any module, so runs nothing. */
async function usersFlags(env: Record<string, string>): Promise<string> {
  const asked = { program: "go", args: ["env", "GOFLAGS"], cwd: path.parse(process.cwd()).root, timeout: 10_000 };
  const outcome = await runProgram({ ...asked, env: { ...env, ...NO_TELEMETRY, GOTOOLCHAIN: "local" } }).catch(
    () => {},
  );
  return `${outcome?.stdout ?? ""}`.trim();
}

export const go: ServerEntry = {
  language: "go",
  extensions: [".go"],
  programs: ["gopls"],
  advice: "put gopls on the PATH",
  manifests: ["go.mod", "go.work"],
  install: (folder) => [
    { command: ["go", "install", "golang.org/x/tools/gopls@v0.23.0"], env: { GOBIN: path.join(folder, "bin") } },
  ],
  version: ["version"],
  isWorkspace: (folder) => isFile(path.join(folder, "go.work")),
  watches: ["go.sum", "go.work.sum"],
  env: async ({ cache, sandboxed, env }) => ({
    // No proxy and no private hosts, so neither modules nor toolchains are fetched.
    GOPROXY: "off",
    GONOPROXY: "none",
    ...NO_TELEMETRY,
    GOFLAGS: `${await usersFlags(env)} ${NO_TIDY}`,
    ...(sandboxed && { XDG_CACHE_HOME: cache }),
  }),
  options: {
    staticcheck: false,
    analyses: Object.fromEntries(ANALYZERS.map((name) => [name, false])),
    // It would otherwise repeat each check that was asked for.
    diagnosticsTrigger: "Save",
    linksInHover: false,
  },
  // Each request waits for the packages to load.
  ready: async () => {},
  readsClosedFiles: true,
  async diagnoseAll(client, files) {
    // It publishes the diagnostics of each module that holds one of the files, and only then answers.
    const Files = files.map((file) => client.uriOf(file));
    await client.request("workspace/executeCommand", { command: "gopls.diagnose_files", arguments: [{ Files }] });
    return new Map([...client.published].map(([file, { diagnostics }]) => [file, diagnostics]));
  },
  conditional: { matches: hasConstraints, mayUse },
  canary: `var _ = ${CANARY}`,
  blank: (text) => /^package\s+\S+/m.exec(text)?.[0] ?? "",
  hides: ({ code }) => /^(syntax|BrokenImport|go list)$/.test(code),
  // A dependent module whose own dependencies have not been fetched.
  isNoise: ({ message }) => /^error while importing .*GOPROXY=off/.test(message),
  keywords: `break case chan const continue default defer else fallthrough for func go goto if import interface map
    package range return select struct switch type var`,
  specialNames: /^(main|init)$/,
  // A package may define a name once for each platform.
  scopeOf: (file) => path.dirname(file),
  specialMethods: /^(Unwrap|Is|As|Error|String|GoString|(Unm|M)arshal(JSON|Text|Binary|XML))$/,
};
