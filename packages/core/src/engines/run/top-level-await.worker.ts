// Module hooks for a TypeScript program, which Node runs on a thread of that program. Outside a package of
// "type": "module", tsx compiles to CommonJS, which has no top-level await. A program that uses it is made ESM.
import { readFile } from "node:fs/promises";
import { createRequire, type ResolveHook } from "node:module";
import { messageOf } from "../../contract/errors.js";

const OWN_SOURCE = /^file:(?!.*\/node_modules\/).*\.(ts|tsx|jsx)$/;

let isModule = false;

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  const resolved = await nextResolve(specifier, context);
  const isEntry = context.parentURL === undefined;
  if (resolved.format === "module" || !OWN_SOURCE.test(resolved.url) || !(isEntry || isModule)) return resolved;
  const source = await readFile(new URL(resolved.url), "utf8");
  if (isEntry) isModule = await awaitsAtTopLevel(source, resolved.url);
  return isModule && (isEntry || /^export\b(?!\s*=)/m.test(source)) ? { ...resolved, format: "module" } : resolved;
};

function awaitsAtTopLevel(source: string, url: string): Promise<boolean> {
  // The copy that comes with tsx: esbuild has a binary, so it cannot be part of our bundle.
  const tsx = createRequire(import.meta.url).resolve("tsx");
  const { transform }: typeof import("esbuild") = createRequire(tsx)("esbuild");
  return transform(source, { loader: url.endsWith(".ts") ? "ts" : "tsx", format: "cjs" }).then(
    () => false,
    (error) => messageOf(error).includes("Top-level await"),
  );
}
