import { importersOf, isCommonJsExport } from "./commonjs.js";
import { ts } from "./compiler.js";
import type { View } from "./disk.js";
import { type FileOffset, nodeAt } from "./locate.js";
import type { Project } from "./project.js";

/** A name to replace. In `{ total }` the new name needs the prefix `total: `, so that the property keeps its own. */
export interface RenameSite extends FileOffset {
  prefix: string;
  suffix: string;
}

export const keyOf = ({ path, start }: FileOffset): string => `${path}:${start}`;

/**
 * Every place that a rename changes. The compiler stops at a re-export and writes `export { next as old }`, which
 * would leave the old name in use. So the search starts again from each one, and they are renamed plainly. The same
 * goes for a CommonJS export and its importers.
 */
export function renameSites(origin: FileOffset, projects: readonly Project[], view: View): RenameSite[] {
  const sites = new Map<string, RenameSite>();
  const starts = new Map([[keyOf(origin), origin]]);
  for (const from of starts.values()) {
    for (const project of projects) {
      const { service, program } = project.at(view);
      if (!program.getSourceFile(from.path)) continue;
      const options = { providePrefixAndSuffixTextForRename: true };
      for (const found of service.findRenameLocations(from.path, from.start, false, false, options) ?? []) {
        const spot = { path: found.fileName, start: found.textSpan.start };
        const file = program.getSourceFile(spot.path);
        const holder = file && nodeAt(file, spot.start).parent;
        const isExported = holder !== undefined && isCommonJsExport(holder);
        const isPassedOn = isExported || (holder !== undefined && ts.isExportSpecifier(holder) && !holder.propertyName);
        for (const importer of isExported ? importersOf(holder, program) : []) {
          sites.set(keyOf(importer.spot), { ...importer.spot, prefix: "", suffix: "" });
          if (importer.declares) starts.set(keyOf(importer.spot), importer.spot);
        }
        if (isPassedOn) starts.set(keyOf(spot), spot);
        const [prefix = "", suffix = ""] = isPassedOn ? [] : [found.prefixText, found.suffixText];
        if (!sites.has(keyOf(spot))) sites.set(keyOf(spot), { ...spot, prefix, suffix });
      }
    }
  }
  return [...sites.values()];
}
