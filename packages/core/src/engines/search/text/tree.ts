import path from "node:path";
import { count, onOneLine } from "../../../contract/wording.js";

/** How many files, and how many folders, each folder may show in one round. Every folder gets a round before any gets the next. */
const ROUNDS = [12, 50, 200, 1000, Infinity];
const INDENT = "  ";

class Folder {
  readonly folders = new Map<string, Folder>();
  readonly files: string[] = [];
  /** Files here and below. */
  total = 0;
  /** How many of its files, and of its folders, are shown. 0 while it is folded. */
  shown = 0;

  constructor(
    readonly name: string,
    readonly depth: number,
  ) {}

  get openable(): Folder[] {
    return [...this.folders.values()].slice(0, this.shown);
  }
}

export interface Tree {
  tree: string;
  /** Something is folded or left out. */
  truncated: boolean;
}

/** Draws sorted relative paths as an indented tree, spending `budget` characters breadth first. */
export function drawTree(
  files: readonly string[],
  { budget, depth = Infinity }: { budget: number; depth?: number },
): Tree {
  const root = buildTree(files);
  let room = budget;
  for (const most of ROUNDS) {
    const queue = [root];
    for (const folder of queue) {
      if (folder.depth >= depth) continue;
      // The top matters most, so it goes first with all that fits in a third of the budget.
      const wanted =
        folder === root ? Math.max(most, ROUNDS.findLast((each) => sizeOf(root, each) < budget / 3) ?? 0) : most;
      const cost = sizeOf(folder, wanted) - sizeOf(folder, folder.shown);
      if (cost <= room || (folder === root && root.shown === 0)) {
        room -= cost;
        folder.shown = wanted;
      }
      for (const inner of folder.openable) queue.push(inner);
    }
  }
  return { tree: [...linesOf(root)].join("\n"), truncated: !isWhole(root) };
}

function buildTree(files: readonly string[]): Folder {
  const root = new Folder("", 0);
  for (const file of files) {
    const names = file.split("/").map(onOneLine);
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const inner = folder.folders.get(name) ?? new Folder(name, folder.depth + 1);
      folder.folders.set(name, inner);
      inner.total++;
      folder = inner;
    }
    folder.files.push(names.at(-1) ?? file);
  }
  return root;
}

/** The characters of a folder's own lines, with its folders folded. */
function sizeOf(folder: Folder, shown: number): number {
  if (shown === 0) return 0;
  const lines = [...[...folder.folders.values()].slice(0, shown).map(foldedLine), ...closingLines(folder, shown)];
  return lines.reduce((size, line) => size + INDENT.length * folder.depth + line.length + 1, 0);
}

function* linesOf(folder: Folder): Generator<string> {
  const indent = INDENT.repeat(folder.depth);
  for (const inner of folder.openable) {
    yield indent + (inner.shown ? `${inner.name}/` : foldedLine(inner));
    if (inner.shown) yield* linesOf(inner);
  }
  for (const line of closingLines(folder, folder.shown)) yield indent + line;
}

const foldedLine = ({ name, total }: Folder) => `${name}/ (${count(total, "file")})`;

/** What follows the folders that are shown: a count of the others, the files, and a count of the other files. */
function closingLines({ folders, files }: Folder, shown: number): string[] {
  const otherFolders = [...folders.values()].slice(shown);
  const filesInThem = otherFolders.reduce((sum, { total }) => sum + total, 0);
  const otherFiles = files.slice(shown);
  return [
    ...(otherFolders.length > 0
      ? [`… ${count(otherFolders.length, "more folder")} (${count(filesInThem, "file")})`]
      : []),
    ...files.slice(0, shown),
    ...(otherFiles.length > 0 ? [`… ${count(otherFiles.length, "more file")}${commonestKinds(otherFiles)}`] : []),
  ];
}

function commonestKinds(files: string[]): string {
  const counts = new Map<string, number>();
  for (const kind of files.map((file) => path.extname(file))) if (kind) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1]).map(([kind]) => kind);
  return kinds.length > 0 ? ` (${kinds.slice(0, 3).join(" ")}${kinds.length > 3 ? " …" : ""})` : "";
}

const isWhole = (folder: Folder): boolean =>
  folder.shown >= Math.max(folder.files.length, folder.folders.size) && folder.openable.every(isWhole);
