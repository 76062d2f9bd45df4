// Builds dist/: the library's entry points and the workers, the `devtools` command, and the types.
import { copyFileSync, rmSync } from "node:fs";
import { bundleCommand, bundleLibrary } from "./build/bundles.mjs";
import { writeNotices } from "./build/notices.mjs";
import { writeTypes } from "./build/types.mjs";
import { warmCodeCache } from "./build/warm-code-cache.mjs";

rmSync("dist", { recursive: true, force: true });
// esbuild has printed its errors by then.
const bundles = await Promise.all([bundleLibrary(), bundleCommand()]).catch(() => process.exit(1));
// The embedding runtime's package is many times the size of the one file that it needs.
const RUNTIME = "ort-wasm-simd-threaded.wasm";
copyFileSync(`packages/core/node_modules/onnxruntime-web/dist/${RUNTIME}`, `dist/${RUNTIME}`);
writeNotices(bundles.map(({ metafile }) => metafile));
warmCodeCache();
if (!process.argv.includes("--no-types")) writeTypes();
