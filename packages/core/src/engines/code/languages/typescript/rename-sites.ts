import { importersOf, isCommonJsExport } from "./commonjs.js";
import { type TS, ts } from "./compiler.js";
import { componentOf, writtenText } from "./components/positions.js";
import { hyphenated, inMarkup } from "./components/spelling.js";
import type { View } from "./disk.js";
import { type FileOffset, nodeAt } from "./locate.js";
import { type Occurrence, occurrences } from "./occurrences.js";
import type { Project } from "./project.js";

/** A name to replace. In `{ total }` the new name needs the prefix `total: `, so that the property keeps its own. */
export interface RenameSite extends FileOffset {
  prefix: string;
  suffix: string;
  /** A template spells it as `item-count`. */
  isHyphenated?: boolean;
  /** How many characters give way, if not just the name's. */
  replaces?: number;
}

export const keyOf = ({ path, start }: FileOffset): string => `${path}:${start}`;

export const spelled = (name: string, { isHyphenated }: RenameSite): string => (isHyphenated ? hyphenated(name) : name);

/**
 * Every place that a rename changes. The compiler stops at a re-export and writes `export { next as old }`, which
 * would leave the old name in use. So the search starts again from each one, and they are renamed plainly. The same
 * goes for a CommonJS export and its importers.
 */
export function renameSites(origin: FileOffset, name: string, projects: readonly Project[], view: View): RenameSite[] {
  const sites = new Map<string, RenameSite>();
  const starts = new Map([[keyOf(origin), origin]]);
  for (const from of starts.values()) {
    for (const project of projects) {
      const { service, program } = project.at(view);
      const options = { providePrefixAndSuffixTextForRename: true };
      const search = (path: string, at: number) => service.findRenameLocations(path, at, false, false, options);
      for (const occurrence of occurrences(from, program, search)) {
        const { path, start, file, found } = occurrence;
        const spot = { path, start };
        const holder = nodeAt(file, found.textSpan.start).parent;
        const isExported = holder !== undefined && isCommonJsExport(holder);
        const isPassedOn = isExported || (holder !== undefined && ts.isExportSpecifier(holder) && !holder.propertyName);
        for (const importer of isExported ? importersOf(holder, program) : []) {
          sites.set(keyOf(importer.spot), { ...importer.spot, prefix: "", suffix: "" });
          if (importer.declares) starts.set(keyOf(importer.spot), importer.spot);
        }
        if (isPassedOn) starts.set(keyOf(spot), spot);
        const [prefix = "", suffix = ""] = isPassedOn ? [] : [found.prefixText, found.suffixText];
        const site = asWritten({ ...spot, prefix, suffix }, occurrence, name);
        if (site && !sites.has(keyOf(site))) sites.set(keyOf(site), site);
      }
    }
  }
  return [...sites.values()];
}

function asWritten(site: RenameSite, { file, found }: Occurrence<TS.RenameLocation>, name: string) {
  if (!componentOf(file)) return site;
  const node = nodeAt(file, found.textSpan.start);
  const isKey = Boolean(found.suffixText) || (ts.isPropertyAssignment(node.parent) && node.parent.name === node);
  return inMarkup(site, { path: site.path, text: writtenText(file) }, name, isKey);
}
