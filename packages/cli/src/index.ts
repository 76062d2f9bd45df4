import { type CustomTools, createRegistry, type Registry, type RegistryOptions } from "@devtools-kit/core";
import { failure, refuseSelfApproval, systemCode } from "@devtools-kit/core/doors";
import { dispatch, type OpenRegistry } from "./dispatch.js";
import { settingsFrom } from "./global-flags.js";
import { LAUNCH_VARIABLE } from "./sessions/launch.js";
import { printResult } from "./terminal/print.js";

export interface CliOptions {
  /** Tools of your own, offered beside the built-in ones by every command. */
  tools?: CustomTools;
  /** Is given the registry before any call, to add middleware or listeners. */
  configure?(registry: Registry): void;
}

/** Runs the `devtools` command on `argv` (without `node` and the script), and sets `process.exitCode`. */
export async function main(argv: readonly string[], { tools = [], configure }: CliOptions = {}): Promise<void> {
  // `devtools … | head` closes the pipe early, which is no failure.
  process.stdout.on("error", (error) => {
    if (systemCode(error) !== "EPIPE") throw error;
  });
  const opened: Registry[] = [];
  const create = (options: RegistryOptions) => {
    const registry = createRegistry(options);
    opened.push(registry);
    for (const tool of tools) registry.register(tool);
    configure?.(registry);
    registry.checkToolNames();
    return registry;
  };
  const open: OpenRegistry = (flags, { oneShot = true } = {}) => {
    if (flags.yes) refuseSelfApproval();
    const approve = flags.yes ? () => true : undefined;
    return create({ ...settingsFrom(flags), door: "cli", fromFlags: true, endsProcess: true, oneShot, approve });
  };
  const launch = process.env[LAUNCH_VARIABLE];
  delete process.env[LAUNCH_VARIABLE];
  try {
    if (launch) await (await import("./sessions/server.js")).runServer(JSON.parse(launch), create);
    else process.exitCode = await dispatch(argv, open, tools.length > 0 || configure ? process.argv[1] : undefined);
  } catch (error) {
    process.exitCode = printResult(failure(error), argv.includes("--json"));
  } finally {
    await Promise.all(opened.map((registry) => registry.close()));
  }
}
