// The root's `bundle` task: the library's entry points, the workers, the `devtools` command and the console's page.
// All packages are bundled in one run, so that the doors share one copy of core.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  bundleClient,
  bundleCommand,
  bundleComponentTranslators,
  bundleLibrary,
  bundlePage,
} from "./build/bundles.mjs";
import { writeNotices } from "./build/notices.mjs";
import { warmCodeCache } from "./build/warm-code-cache.mjs";

mkdirSync("dist", { recursive: true });
for (const name of readdirSync("dist")) if (name !== "types") rmSync(`dist/${name}`, { recursive: true });
// esbuild has printed its errors by then.
const bundling = [bundleLibrary(), bundleCommand(), bundleClient(), bundlePage(), bundleComponentTranslators()];
const bundles = await Promise.all(bundling).catch(() => process.exit(1));
// The embedding runtime's package is many times the size of the one file that it needs.
const RUNTIME = "ort-wasm-simd-threaded.wasm";
const runtime = readFileSync(`packages/core/node_modules/onnxruntime-web/dist/${RUNTIME}`);
writeFileSync(`dist/${RUNTIME}.gz`, gzipSync(runtime, { level: 1 }));
// unpdf has pdf.js without its character maps. The folder has their licence.
cpSync("packages/core/node_modules/pdfjs-dist/cmaps", "dist/cmaps", { recursive: true });
writeNotices(bundles.map(({ metafile }) => metafile));
warmCodeCache();
