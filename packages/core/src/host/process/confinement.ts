import type { Settings } from "../../contract/settings.js";
import { searchPathOutside } from "./find-program.js";

/** What a sandboxed program may touch. */
export interface Confinement {
  /** What other sandboxed programs may have written, so nothing that runs unconfined may come from there. */
  roots: readonly string[];
  /** The roots, and whatever else this program must write. */
  writable: readonly string[];
  /** Paths that it must read even if they lie in a hidden folder, such as /tmp. */
  readable?: readonly string[];
  network: boolean;
  /** The state folder and the user's settings file, which it must not see. */
  home: string;
  config: string;
}

interface Caller {
  settings: Pick<Settings, "sandbox" | "sandbox_network" | "home" | "config">;
  roots: readonly string[];
}

/** The `confinement` for a program that the caller or the repository controls. Undefined without `--sandbox`. */
export function confinementOf({ settings, roots }: Caller): Confinement | undefined {
  const { sandbox, sandbox_network, home, config } = settings;
  return sandbox ? { roots, writable: roots, network: sandbox_network, home, config } : undefined;
}

/** The environment in which to find and run a program that stays outside the sandbox, such as a `git` that only reads. */
export function outsideSandbox(env: Record<string, string>, { settings, roots }: Caller): Record<string, string> {
  return settings.sandbox ? { ...env, PATH: searchPathOutside(roots, env.PATH) } : env;
}
