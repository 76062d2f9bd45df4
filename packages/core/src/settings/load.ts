import path from "node:path";
import { ToolError } from "../contract/errors.js";
import type { RuleSource, Settings } from "../contract/settings.js";
import { realLocation, resolvePath } from "../host/paths.js";
import { fromCurrentDirectory } from "../host/roots.js";
import { defaultSettingsFile, defaultStateFolder } from "../host/state-folder.js";
import { type Layer, parseSettings, readLayer, readSettingsFile, ruleSources } from "./layer.js";
import { SETTING_KINDS } from "./table.js";

export interface LoadedSettings {
  /** What the user set, with no defaults but the two paths. */
  chosen: Layer & Pick<Settings, "home" | "config">;
  /** Rules add up across the sources: a flag must not silently lift a deny rule of the settings file. */
  rules: RuleSource[];
}

/** Options (or flags) beat `DEVTOOLS_*` variables, which beat the user's settings file. */
export function loadSettings(options: object, source: "options" | "flags"): LoadedSettings {
  const given = readLayer(options, source === "flags" ? (name) => `--${name.replaceAll("_", "-")}` : source);
  const variables = readVariables();
  const named = given.config ?? variables.config;
  const config = named === undefined ? defaultSettingsFile() : fromCurrentDirectory(named);
  const file = readUserFile(config, named !== undefined);
  const merged = { ...file, ...variables, ...given };
  return {
    chosen: { ...merged, config, home: realLocation(fromCurrentDirectory(merged.home ?? defaultStateFolder())) },
    rules: [
      ...ruleSources(given.permissions, source === "flags" ? (decision) => `--${decision}` : source),
      ...ruleSources(variables.permissions, variableFor("permissions")),
      ...ruleSources(file.permissions, config),
    ],
  };
}

const variableFor = (name: string) => `DEVTOOLS_${name.toUpperCase()}`;

function readVariables(): Layer {
  const names = Object.keys(SETTING_KINDS).filter((name) => name !== "env");
  const values: Record<string, unknown> = Object.fromEntries(
    names.map((name) => [name, process.env[variableFor(name)] || undefined]),
  );
  values.roots ??= process.env.DEVTOOLS_ROOT || undefined;
  if (typeof values.permissions === "string")
    values.permissions = parseSettings(values.permissions, variableFor("permissions"));
  return readLayer(values, variableFor);
}

function readUserFile(file: string, required: boolean): Layer {
  const values = readSettingsFile(file);
  if (!values && required) {
    throw new ToolError(
      "invalid_arguments",
      `The settings file ${file} does not exist.`,
      "Check the path given to --config.",
    );
  }
  const layer = readLayer(values ?? {}, file);
  const beside = (given: string) => resolvePath(path.dirname(file), given);
  return {
    ...layer,
    ...(layer.roots && { roots: layer.roots.map(beside) }),
    ...(layer.home && { home: beside(layer.home) }),
  };
}
