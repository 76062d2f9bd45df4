// Go leaves out a file whose build constraints are off, so a caller in one can break without an error anywhere.
import { posix } from "node:path";
import type { FileChange } from "../../check/report-builder.js";

const SYSTEMS = "aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows";
const PROCESSORS = "386|amd64|arm|arm64|loong64|mips(64)?(le)?|ppc64(le)?|riscv64|s390x|wasm";
const PLATFORM_FILE = new RegExp(`_(${SYSTEMS}|${PROCESSORS})(_test)?\\.go$`);
/** By custom, `ignore` and `tools` mark files that are no part of their package. */
const BUILD_LINE = /^\/\/(go:| \+)build (?!(ignore|tools)\s*$)/m;

export const hasConstraints = (path: string, text: string): boolean =>
  PLATFORM_FILE.test(path) || BUILD_LINE.test(text);

const DECLARATION_START = /^(?=(?:func|type|var|const)\b)/m;
const BODY_START = /(?<!struct|interface) \{/;
const DECLARED = /^\s*(?:func (?:\(.*?\) )?|type |var |const )?(?!(?:package|import|type|var|const)\b)(\w+(?:, \w+)*)/;
const GROUP_START = /^(type|var|const) ?\($/;
const MEMBER_HOLDER = /\b(struct|interface) \{/;

interface Declared {
  names: string[];
  /** A field or a method, which is used without its package's name. */
  isMember: boolean;
  /** Not a field, nor a part of a value. */
  isTopLevel: boolean;
}

/** What is declared outside function bodies, by its line and those that enclose it. A signature counts as one line. */
function declarationsOf(text = ""): Map<string, Declared> {
  const declarations = new Map<string, Declared>();
  for (const declaration of text.replace(/\/\/.*/g, "").split(DECLARATION_START)) {
    const lines = declaration.startsWith("func") ? declaration.split(BODY_START, 1) : declaration.split("\n");
    const enclosing: string[] = [];
    for (const written of lines.filter((line) => line.trim() !== "")) {
      const line = written.trim().replace(/\s+/g, " ");
      if (/^[})]/.test(line)) enclosing.pop();
      const names = DECLARED.exec(line)?.[1]?.split(", ") ?? [];
      const isMember = line.startsWith("func (") || enclosing.some((outer) => MEMBER_HOLDER.test(outer));
      const isTopLevel = enclosing.every((outer) => GROUP_START.test(outer));
      declarations.set([...enclosing, line].join("\n"), { names, isMember, isTopLevel });
      if (/[{(]$/.test(line)) enclosing.push(line);
    }
  }
  return declarations;
}

/** What an edit altered or removed, and what it added that may clash. A new field breaks nobody who names it. */
function altered({ before, after, from }: FileChange): Declared[] {
  const [old, present] = [declarationsOf(before), declarationsOf(after)];
  const removed = [...old].filter(([key]) => from !== undefined || !present.has(key));
  const added = [...present].filter(([key, { isTopLevel }]) => isTopLevel && !old.has(key));
  return [...removed, ...added].map(([, declared]) => declared);
}

/** Whether a file names something that an edit altered, and can reach it. */
export function mayUse(edit: FileChange): (path: string, text: string) => boolean {
  const declarations = altered(edit);
  const folder = posix.dirname(edit.from ?? edit.path);
  const packageName = /^package (\w+)/m.exec(edit.before ?? edit.after ?? "")?.[1];
  return (path, text) => {
    const isInside = posix.dirname(path) === folder;
    const seesPackage = isInside || text.includes(`${packageName}.`) || text.includes(`/${posix.basename(folder)}"`);
    const uses = (name: string, isMember: boolean) => {
      if (name === "_" || !(isInside || /^[A-Z]/.test(name))) return false;
      if (seesPackage) return new RegExp(`\\b${name}\\b`).test(text);
      // A value can come from another file, and an interface is implemented without being imported.
      return isMember && new RegExp(`(\\.\\s*|\\) )${name}\\b`).test(text);
    };
    return declarations.some(({ names, isMember }) => names.some((name) => uses(name, isMember)));
  };
}
