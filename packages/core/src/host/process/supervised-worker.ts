import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf } from "../../contract/errors.js";
import { ancestors } from "../paths.js";
import { nodeProgram } from "../platform/node-program.js";
import { readMessages, writeMessage } from "../stream-messages.js";
import type { StartHost } from "../worker-host.js";
import type { Confinement } from "./confinement.js";
import { startProgram } from "./start-program.js";

interface Options {
  nodeOptions: string[];
  args: string[];
  env: Record<string, string>;
  confinement?: Confinement;
}

const KEPT_ERROR_CHARACTERS = 20_000;

/** For a worker that loads the project's code. It is started as any command is, so the sandbox can hold it. */
export function inSupervisedProcess({ nodeOptions, args, env, confinement }: Options): StartHost {
  return (file, events) => {
    const script = fileURLToPath(file);
    const starting = startProgram({
      program: nodeProgram(),
      args: [...nodeOptions, script, ...args],
      cwd: path.dirname(script),
      env,
      interactive: true,
      confinement: confinement && { ...confinement, readable: [...(confinement.readable ?? []), ...ourFiles(script)] },
    }).then(
      (program) => {
        let printed = "";
        program.stderr.on("data", (chunk) => {
          printed = (printed + chunk).slice(-KEPT_ERROR_CHARACTERS);
        });
        readMessages(program.stdout, events.message);
        void program.done.then(() => events.lost(/out of memory/.test(printed) ? "ran out of memory" : "ended early"));
        return program;
      },
      (error) => void events.lost(`failed: ${messageOf(error)}`),
    );
    return {
      send: (message) => void starting.then((program) => program?.input && writeMessage(program.input, message)),
      hold: (held) => void starting.then((program) => (held ? program?.ref() : program?.unref())),
      async end() {
        const program = await starting;
        program?.stop("stopped");
        await program?.done;
      },
    };
  };
}

/** The bundle, and the packages that it loads. */
function ourFiles(script: string): string[] {
  const dependency = createRequire(script).resolve("ts-morph");
  const packages = [...ancestors(dependency)].filter((folder) => path.basename(folder) === "node_modules");
  return [...packages, path.dirname(script), path.join(script, "../../package.json")];
}
