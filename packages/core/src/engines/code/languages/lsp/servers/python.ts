import path from "node:path";
import type { WorkspaceDiagnosticReport } from "vscode-languageserver-protocol";
import { namesIn } from "../../../../../host/paths.js";
import { inVirtualEnvironment } from "../../../verify/locate.js";
import { CANARY, type ServerEntry } from "./entry.js";

const PACKAGE = "ty==1.5.0";

/** `getattr(self, "visit_" + kind)` and `globals()[f"do_{name}"]`, up to the end of the fixed prefix. */
const METHOD_LOOKUP = /\bgetattr\(\s*(?:self|cls),\s*f?["'](\w+)(?=\{|%s|["']\s*\+)/g;
const GLOBAL_LOOKUP = /\bglobals\(\)(?:\[|\.get\()f?["'](\w+)(?=\{|%s|["']\s*\+)/g;

export const python: ServerEntry = {
  language: "python",
  extensions: [".py", ".pyi"],
  programs: ["ty"],
  advice: "put ty on the PATH",
  manifests: ["pyproject.toml", "ty.toml", "setup.py", "setup.cfg"],
  install: (folder) => [
    { command: ["uv", "pip", "install", "--upgrade", "--target", folder, PACKAGE] },
    ...["python3", "python"].map((name) => ({
      command: [name, "-m", "pip", "install", "--upgrade", "--only-binary=:all:", "--target", folder, PACKAGE],
    })),
  ],
  inProject: inVirtualEnvironment,
  version: ["--version"],
  coversNested: true,
  // Installing a package changes the time of site-packages.
  readsOnce: (folder) =>
    [process.env.VIRTUAL_ENV ?? [], path.join(folder, ".venv")].flat().flatMap((home) => {
      const libraries = ["Lib", ...namesIn(path.join(home, "lib")).map((version) => path.join("lib", version))];
      return libraries.map((library) => path.join(home, library, "site-packages"));
    }),
  args: () => ["server"],
  env: ({ cache, sandboxed }): Record<string, string> => (sandboxed ? { XDG_CACHE_HOME: cache } : {}),
  options: { diagnosticMode: "workspace" },
  // It holds back each answer until that is whole.
  ready: async () => {},
  async diagnoseAll(client, files) {
    // With nothing new to say, it would wait for a change. A result id that it never gave is always out of date.
    const { items } = await client.request<WorkspaceDiagnosticReport>("workspace/diagnostic", {
      previousResultIds: files.map((file) => ({ uri: client.uriOf(file), value: "0" })),
    });
    return new Map(items.map((file) => [client.pathOf(file.uri), file.kind === "full" ? file.items : []]));
  },
  canary: CANARY,
  keywords: `False None True and as assert async await break class continue def del elif else except finally for from
    global if import in is lambda nonlocal not or pass raise return try while with yield`,
  specialNames: /^__\w+__$/,
  specialDecorators: /@(\w+\.)?fixture\b/,
  computedLookup(text, name, isMethod) {
    for (const [code, prefix = ""] of text.matchAll(isMethod ? METHOD_LOOKUP : GLOBAL_LOOKUP)) {
      // Every private name starts with `_`, so there the rest must be spelt out too.
      const fits = prefix !== "_" || ['"', "'"].some((quote) => text.includes(`${quote}${name.slice(1)}${quote}`));
      if (name.startsWith(prefix) && fits) return `${code}…`;
    }
    return undefined;
  },
  oneSymbolPerName: true,
  // A property's setter, the other branch of an `if`, and a stub.
  scopeOf: (file) => file.replace(/\.\w+$/, ""),
  isExport: (text, offset) =>
    /^__all__\b[^=\n]*(=|\.\w+\()\s*[[(]?[^\])]*["']$/.test(text.slice(text.lastIndexOf("__all__", offset), offset)),
};
