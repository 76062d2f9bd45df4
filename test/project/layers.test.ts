import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { PROJECT, workspace } from "../support/workspace";

function sources(name) {
  const folder = path.join(PROJECT, "packages", name, "src");
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => {
      const text = readFileSync(path.join(folder, file), "utf8");
      const imports = [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) =>
        target.startsWith(".") ? `./${path.join(path.dirname(file), target)}` : target,
      );
      return { file, text, imports };
    });
}

const MAY_IMPORT = {
  contract: [],
  host: ["contract"],
  engines: ["contract", "host"],
  tools: ["contract", "host", "engines"],
  compat: ["contract", "host", "engines", "tools"],
  settings: ["contract", "host"],
  policy: ["contract", "host", "settings"],
  pipeline: ["contract", "host", "settings", "policy"],
};

it("keeps core's imports running one way", () => {
  const layered = sources("core").filter(({ file }) => file.includes("/"));
  const against = layered.flatMap(({ file, imports }) => {
    const [layer] = file.split("/");
    const allowed = [layer, ...MAY_IMPORT[layer]];
    return imports
      .filter((target) => target.startsWith("./") && !allowed.includes(target.split("/")[1]))
      .map((target) => `${file} → ${target}`);
  });
  expect(layered.length).toBeGreaterThan(100);
  expect(against).toEqual([]);
});

it.each(["mcp", "http", "cli"])("keeps %s from naming a tool or reaching into core", (door) => {
  const names = workspace({}, { tools: ["all"] })
    .registry.list()
    .map(({ name }) => name);
  for (const { file, text, imports } of sources(door)) {
    expect(
      imports.filter((target) => target.startsWith("./..")),
      file,
    ).toEqual([]);
    expect(
      names.filter((name) => text.includes(`"${name}"`)),
      file,
    ).toEqual([]);
  }
});
