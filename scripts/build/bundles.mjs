import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { filesIn } from "./files.mjs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

// Installed for their types alone. Their code is bundled, since it starts much faster that way.
const FOR_TYPES = ["zod", "@modelcontextprotocol/server"];

// Loaded by its adapter, from the application that uses it.
const USERS_OWN = ["@langchain/core"];

const replaceModule = (filter, contents) => ({
  name: `replace ${filter.source}`,
  setup: (esbuild) => esbuild.onLoad({ filter }, (file) => ({ contents, resolveDir: path.dirname(file.path) })),
});

// One library's `import { z }` would keep zod's messages in some fifty languages.
const ENGLISH_ONLY = replaceModule(/zod[\\/]v4[\\/]locales[\\/]index\.js$/, 'export { default as en } from "./en.js";');

// The MCP SDK builds an Ajv for each server, for helpers that we do not call: the registry checks arguments.
const WITHOUT_AJV = replaceModule(
  /@modelcontextprotocol[\\/]server[\\/]dist[\\/]shimsNode\.mjs$/,
  `export class DefaultJsonSchemaValidator { getValidator() { throw new Error("Ajv is not in this bundle."); } }
   export const process = globalThis.process;`,
);

// Under DEBUG=*, which a host may set for itself, simple-git would print the environment and all that git reads.
const WITHOUT_DEBUG_LOGS = replaceModule(
  /node_modules[\\/]debug[\\/]src[\\/]index\.js$/,
  'module.exports = require("./common")({ colors: [], load() {}, save() {}, useColors() {}, formatArgs() {}, log() {} });',
);

// Large, and seldom needed. The command's source stays in memory, so each gets a file of its own beside it.
const SET_APART = ["simple-git", "undici", "iconv-lite", "chardet", "yaml", "ai", "@ai-sdk/openai-compatible"];
const fileOf = (library) => `command-${path.basename(library)}`;

const FROM_OWN_FILES = {
  name: "libraries set apart",
  setup: (esbuild) =>
    esbuild.onResolve({ filter: new RegExp(`^(${SET_APART.join("|")})$`) }, (library) => ({
      // The bundle is given the `require` of bin/.
      path: `../dist/${fileOf(library.path)}.cjs`,
      external: true,
    })),
};

const COMMON = {
  bundle: true,
  minifyWhitespace: true,
  minifySyntax: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: [...Object.keys(dependencies).filter((name) => !FOR_TYPES.includes(name)), ...USERS_OWN],
  metafile: true,
  logLevel: "warning",
};

/** ES modules in shared chunks, which load on first use. Workers lie beside them, and are found by name. */
export function bundleLibrary() {
  const doors = ["mcp", "http", "cli"].map((name) => [name, `packages/${name}/src/index.ts`]);
  const workers = filesIn("packages/core/src", ".worker.ts").map((file) => [path.basename(file, ".ts"), file]);
  return build({
    ...COMMON,
    entryPoints: Object.fromEntries([["index", "packages/core/src/index.ts"], ...doors, ...workers]),
    outdir: "dist",
    format: "esm",
    splitting: true,
    plugins: [ENGLISH_ONLY, WITHOUT_DEBUG_LOGS],
    banner: {
      // Inside an application's CommonJS bundle there is no URL. Loading goes on, so that `createRegistry` can say so.
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url??process.execPath);',
    },
  });
}

/** The remote client and the adapters, a file each. The build fails if one comes to need a module of Node. */
export function bundleClient() {
  const entryPoints = { client: "packages/http/src/client.ts", frameworks: "packages/core/src/frameworks/index.ts" };
  return build({ ...COMMON, entryPoints, outdir: "dist", format: "esm", platform: "neutral", external: USERS_OWN });
}

/** The console's page, for a browser. The diff viewer is a chunk of its own, so the timeline does not wait for it. */
export function bundlePage() {
  const entryPoints = ["index.html", "main.tsx", "theme.css", "console.css"].map((name) => `packages/ui/src/${name}`);
  return build({
    entryPoints,
    outdir: "dist/ui",
    loader: { ".html": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    splitting: true,
    target: ["chrome111", "firefox115", "safari16.4"],
    metafile: true,
    logLevel: "warning",
  });
}

const COMPONENTS = "packages/core/src/engines/code/languages/typescript/components";
const HELPER_TYPES = {
  "@vue/language-core/types": ["template-helpers", "props-fallback", "vue-3.4-shims"],
  svelte2tsx: ["svelte-shims-v4", "svelte-jsx-v4", "svelte-native-jsx"],
};

// svelte2tsx is handed the compiler that is in use.
const WITHOUT_TYPESCRIPT = replaceModule(
  /node_modules[\\/]typescript[\\/]lib[\\/]version\.cjs$/,
  "module.exports = {};",
);

/** What turns Vue and Svelte files into TypeScript. CommonJS, as the compiler needs them at once when it meets one. */
export function bundleComponentTranslators() {
  mkdirSync("dist/component-types");
  for (const [folder, names] of Object.entries(HELPER_TYPES)) {
    for (const name of names) {
      copyFileSync(`packages/core/node_modules/${folder}/${name}.d.ts`, `dist/component-types/${name}.d.ts`);
    }
  }
  return build({
    ...COMMON,
    entryPoints: { "component-vue": `${COMPONENTS}/vue.ts`, "component-svelte": `${COMPONENTS}/svelte.ts` },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    plugins: [WITHOUT_TYPESCRIPT],
  });
}

/** The CLI again, as the one function that bin/load-command.js calls. A module in it still runs only on first use. */
export async function bundleCommand() {
  const outfile = "dist/command.cjs";
  const { metafile } = await build({
    ...COMMON,
    entryPoints: ["packages/cli/src/index.ts"],
    outfile,
    format: "cjs",
    minifyIdentifiers: true,
    // A script that comes from V8's code cache cannot use import().
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    plugins: [ENGLISH_ONLY, WITHOUT_DEBUG_LOGS, WITHOUT_AJV, FROM_OWN_FILES],
    banner: { js: '(function (module, require, bundleUrl) { "use strict";' },
    footer: { js: "})" },
  });
  await build({
    ...COMMON,
    absWorkingDir: path.resolve("packages/core"),
    entryPoints: Object.fromEntries(SET_APART.map((library) => [fileOf(library), library])),
    outdir: path.resolve("dist"),
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    minifyIdentifiers: true,
    plugins: [ENGLISH_ONLY, WITHOUT_DEBUG_LOGS],
  });
  // esbuild leaves regular expressions unescaped, and one such character doubles the source in memory.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(outfile, readFileSync(outfile, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  return { metafile };
}
