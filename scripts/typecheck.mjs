// Runs tsc on each package's source, through turbo, which skips the packages that have not changed.
import { spawnSync } from "node:child_process";
import path from "node:path";

// turbo looks for pnpm on the PATH.
const PATH = [path.resolve("node_modules/.bin"), process.env.PATH].join(path.delimiter);
const env = { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
const args = ["node_modules/turbo/bin/turbo", "run", "typecheck", "--output-logs=errors-only"];
process.exit(spawnSync(process.execPath, args, { env, stdio: "inherit" }).status ?? 1);
