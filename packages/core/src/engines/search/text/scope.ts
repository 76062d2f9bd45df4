import path from "node:path";
import type { Place } from "../../../contract/tool.js";
import { kindOf } from "../../../host/kind-of.js";
import { isFile, realLocation } from "../../../host/paths.js";
import { compileGlob, type Glob } from "../../../host/walk/glob.js";
import { planWalk, type Walk } from "../../../host/walk/walk.js";
import type { Target } from "./target.js";

/** The files that a search covers. They go by paths relative to `folder`. */
export interface Scope {
  folder: string;
  /** Absent when the search is of one file. */
  walk?: Walk;
  glob: Glob;
  /** A file that was asked for by its exact name. No ignore rule hides it. */
  namedFile?: string;
  absolute(file: string): string;
  display(file: string): string;
}

export function openScope({ start, glob, includeIgnored }: Target, place: Place): Scope {
  const isFolder = kindOf(start, place) === "folder";
  const folder = isFolder ? start : path.dirname(start);
  const real = realLocation(folder);
  const shown = place.display(folder);
  const prefix = shown === "." ? "" : shown.replace(/\/?$/, "/");
  const name = glob?.replace(/^\.\//, "");
  const isNamed = name && !name.includes("/") && isFile(path.join(folder, name));
  return {
    folder: real,
    walk: isFolder ? planWalk(real, { includeIgnored, named: real !== place.cwd }) : undefined,
    glob: compileGlob(glob),
    namedFile: isFolder ? (isNamed ? name : undefined) : path.basename(start),
    absolute: (file) => path.resolve(folder, file),
    display: (file) => (!prefix && file.startsWith("~") ? place.display(file) : prefix + file),
  };
}
