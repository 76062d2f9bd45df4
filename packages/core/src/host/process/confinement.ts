import type { Settings } from "../../contract/settings.js";

/** What a sandboxed program may touch. */
export interface Confinement {
  /** The roots, and whatever else this program must write. */
  writable: readonly string[];
  /** Paths that it must read even if they lie in a hidden folder, such as /tmp. */
  readable?: readonly string[];
  network: boolean;
  /** The state folder and the user's settings file, which it must not see. */
  home: string;
  config: string;
}

/** The `confinement` for a program that the caller or the repository controls. Undefined without `--sandbox`. */
export function confinementOf(scene: {
  settings: Pick<Settings, "sandbox" | "sandbox_network" | "home" | "config">;
  roots: readonly string[];
}): Confinement | undefined {
  const { sandbox, sandbox_network, home, config } = scene.settings;
  return sandbox ? { writable: scene.roots, network: sandbox_network, home, config } : undefined;
}
