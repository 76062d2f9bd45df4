import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { PROJECT, workspace } from "../support/workspace";

/** Each source file of a package, with the files (from `src`) and the packages that it imports, types included. */
function sources(name) {
  const folder = path.join(PROJECT, "packages", name, "src");
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => {
      const text = readFileSync(path.join(folder, file), "utf8");
      const targets = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => target);
      const imports = targets
        .filter((target) => target.startsWith("."))
        .map((target) => path.join(path.dirname(file), target).replace(/\.js$/, ".ts"));
      return { file, text, imports, packages: targets.filter((target) => !target.startsWith(".")) };
    });
}

const CORE = sources("core");
const DOORS = ["mcp", "http", "cli"];

const LAYERS = {
  contract: [],
  host: ["contract"],
  frameworks: ["contract"],
  changes: ["contract", "host"],
  settings: ["contract", "host"],
  policy: ["contract", "host", "settings"],
  engines: ["contract", "host", "changes", "frameworks"],
  tools: ["contract", "host", "changes", "engines"],
  compat: ["contract", "host", "changes", "engines", "tools"],
  runtime: ["contract", "host", "changes", "settings", "policy", "engines", "tools", "compat"],
};

const ENGINE_GROUPS = {
  files: [],
  run: [],
  git: ["files"],
  agent: [],
  code: ["files"],
  web: ["files"],
  search: ["files", "code"],
  aider: ["git"],
  radicle: ["git"],
};

/** The imports between the folders under `parent` that `allowed` does not list. */
function forbidden(parent, allowed) {
  const folderOf = (file) => (file.startsWith(parent) ? /^([^/]+)\//.exec(file.slice(parent.length))?.[1] : undefined);
  return CORE.filter(({ file }) => folderOf(file)).flatMap(({ file, imports }) =>
    imports
      .filter((target) => target.startsWith(parent))
      .filter((target) => ![folderOf(file), ...allowed[folderOf(file)]].includes(folderOf(target)))
      .map((target) => `${file} → ${target}`),
  );
}

function circlesIn(files) {
  const importsOf = new Map(files.map(({ file, imports }) => [file, imports]));
  const finished = new Set();
  const circles = [];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const target of new Set(importsOf.get(file))) visit(target, [...trail, file]);
      finished.add(file);
    }
  }
  for (const file of importsOf.keys()) visit(file, []);
  return circles;
}

const asGraph = (table) => Object.entries(table).map(([file, imports]) => ({ file, imports }));

it("keeps imports running one way, between layers and between engine groups", () => {
  expect(CORE.length).toBeGreaterThan(100);
  expect([...forbidden("", LAYERS), ...forbidden("engines/", ENGINE_GROUPS)]).toEqual([]);
  expect([...circlesIn(asGraph(LAYERS)), ...circlesIn(asGraph(ENGINE_GROUPS))]).toEqual([]);
  expect(circlesIn(asGraph({ a: ["b"], b: ["a"] }))).toEqual(["a → b → a"]);
});

it("groups the engines under their toolsets' names", () => {
  const folders = (layer) => new Set(CORE.flatMap(({ file }) => file.match(`^${layer}/([^/]+)/`)?.[1] ?? []));
  expect(folders("engines")).toEqual(folders("tools"));
});

it.each(["core", ...DOORS])("has no circle of imports in %s, of types either", (name) => {
  expect(circlesIn(sources(name))).toEqual([]);
});

it("never asks in core which door is calling", () => {
  expect(CORE.filter(({ text }) => /\bdoor [!=]==|switch \(\S*door\)/.test(text)).map(({ file }) => file)).toEqual([]);
});

it("keeps what differs between platforms in host/platform", () => {
  // /dev/null is part of the patch format.
  const differs = /process\.platform|["`]\/(proc|bin|dev(?!\/null))\/|"win32"|"darwin"/;
  const outside = ["core", ...DOORS].flatMap(sources).filter(({ file }) => !file.startsWith("host/platform/"));
  // The policy recognises such paths in other people's commands.
  const found = outside.filter(({ file, text }) => !file.startsWith("policy/") && differs.test(text));
  expect(found.map(({ file }) => file)).toEqual([]);
});

it.each(DOORS)("keeps %s from naming a tool, reaching into core or importing its classes", (door) => {
  const tools = workspace({}, { tools: ["all"] }).registry.list();
  // The contract's error is the one class that a door needs: it is how bad input is refused.
  const classes = CORE.flatMap(({ text }) => [...text.matchAll(/^export (?:abstract )?class (\w+)/gm)])
    .map(([, name]) => name)
    .filter((name) => name !== "ToolError");
  const found = sources(door).flatMap(({ file, text, imports }) => {
    const fromCore = [...text.matchAll(/\{([^}]*)\} from "@devtools-kit\/core/g)].flatMap(([, names]) =>
      names.match(/\w+/g),
    );
    return [
      ...imports.filter((target) => target.startsWith("..")),
      ...tools.map(({ name }) => name).filter((name) => text.includes(`"${name}"`)),
      ...fromCore.filter((name) => classes.includes(name)),
    ].map((what) => `${file}: ${what}`);
  });
  expect(found).toEqual([]);
});

it("hands http the MCP handler, and nothing else of mcp", () => {
  const importers = sources("http").filter(({ packages }) => packages.some((name) => name.includes("/mcp")));
  expect(importers.map(({ file }) => file)).toEqual(["index.ts"]);
});
