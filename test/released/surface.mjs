// All that programs can rely on, one fact a line. `node test/released/surface.mjs` adds today's facts to the pinned ones.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createHandler } from "../../dist/http.js";
import { createRegistry } from "../../dist/index.js";
import { typeFacts } from "./type-facts.mjs";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const PROFILES = ["mcp-devtools", "radicle-mcp", "jcode", "claude-code"];

function schemaFacts(schema, at) {
  return [
    `${at}: ${schema.type}`,
    ...(schema.enum ?? []).map((value) => `${at} takes ${value}`),
    ...("default" in schema ? [`${at} defaults to ${JSON.stringify(schema.default)}`] : []),
    ...(schema.items ? schemaFacts(schema.items, `${at}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => schemaFacts(field, `${at}.${name}`)),
  ];
}

function toolFacts(profile) {
  const registry = createRegistry({ roots: [PROJECT], profile, tools: ["all"] });
  return registry.list().flatMap(({ name }) => {
    const { parameters, output } = registry.describe(name);
    const at = profile ? `${profile} ${name}` : name;
    return [
      ...schemaFacts(parameters, `${at} arguments`),
      // The order is that of the CLI's positional arguments.
      ...Object.keys(parameters.properties).flatMap((key, index) =>
        key === "repo_path" ? [] : `${at} argument ${index + 1} is ${key}`,
      ),
      ...Object.keys(parameters.properties).flatMap((key) =>
        parameters.required?.includes(key) ? [] : `${at} works without ${key}`,
      ),
      ...(output ? schemaFacts(output, `${at} data`) : []),
      ...(output?.required ?? []).map((key) => `${at} always gives ${key}`),
    ];
  });
}

function flagFacts() {
  const help = (...topic) =>
    execFileSync(process.execPath, [path.join(PROJECT, "bin/devtools.js"), "help", ...topic], { encoding: "utf8" });
  const flagsIn = (text, at) =>
    [...text.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap(([, short, long]) => [
      `${at} ${long}`,
      ...(short ? [`${at} ${short} is ${long}`] : []),
    ]);
  const overview = help();
  const commands = [...overview.matchAll(/^ {2}devtools (?!call)(\w+)/gm)].map(([, name]) => name);
  return [
    ...flagsIn(overview, "devtools"),
    ...commands.flatMap((name) => [`devtools ${name}`, ...flagsIn(help(name), `devtools ${name}`)]),
  ];
}

async function routeFacts() {
  const handler = createHandler(createRegistry({ roots: [PROJECT], tools: ["all"] }), { auth: false });
  const { paths } = await (await handler.fetch(new Request("http://localhost/openapi.json"))).json();
  await handler.close();
  return Object.entries(paths).flatMap(([route, methods]) => Object.keys(methods).map((verb) => `${verb} ${route}`));
}

export const SURFACE = {
  types: () => typeFacts(PROJECT),
  tools: () => [undefined, ...PROFILES].flatMap(toolFacts),
  flags: flagFacts,
  routes: routeFacts,
};

const fileOf = (part) => path.join(PROJECT, `test/released/fixtures/${part}.txt`);
export const pinned = (part) => (existsSync(fileOf(part)) ? readFileSync(fileOf(part), "utf8").trim().split("\n") : []);

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [part, facts] of Object.entries(SURFACE)) {
    writeFileSync(fileOf(part), `${[...new Set([...pinned(part), ...(await facts())])].sort().join("\n")}\n`);
  }
}
