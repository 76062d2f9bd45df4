// Go leaves out a file whose build constraints are off, so a caller in one can break without an error anywhere.
import { posix } from "node:path";
import type { FileChange } from "../../check/report-builder.js";

const SYSTEMS = "aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows";
const PROCESSORS = "386|amd64|arm|arm64|loong64|mips(64)?(le)?|ppc64(le)?|riscv64|s390x|wasm";
const PLATFORM_FILE = new RegExp(`_(${SYSTEMS}|${PROCESSORS})(_test)?\\.go$`);
/** By custom, `ignore` and `tools` mark files that are no part of their package. */
const BUILD_LINE = /^\/\/go:build (?!(ignore|tools)\s*$)/m;

export const hasConstraints = (path: string, text: string): boolean =>
  PLATFORM_FILE.test(path) || BUILD_LINE.test(text);

const DECLARATION_START = /^(?=(?:func|type|var|const)\b)/m;
const BODY_START = /(?<!struct|interface) \{/;
const DECLARED = /^\s*(?:func (?:\(.*?\) )?|type |var |const )?(?!(?:package|import|type|var|const)\b)(\w+(?:, \w+)*)/;

/** The lines outside function bodies, with each signature on one line. */
function declarationsOf(text = ""): Set<string> {
  const lines = text
    .replace(/\/\/.*/g, "")
    .split(DECLARATION_START)
    .flatMap((declaration) =>
      declaration.startsWith("func") ? declaration.split(BODY_START, 1) : declaration.split("\n"),
    );
  return new Set(lines.map((line) => line.trimEnd().replace(/\s+/g, " ")));
}

/** The names whose declarations an edit altered or removed, and those that it added to the package. */
function alteredNames({ before, after, from }: FileChange): string[] {
  const [old, present] = [declarationsOf(before), declarationsOf(after)];
  const removed = [...old].filter((line) => from !== undefined || !present.has(line));
  const added = [...present].filter((line) => !old.has(line) && /^\S/.test(line));
  return [...removed, ...added].flatMap((line) => DECLARED.exec(line)?.[1]?.split(", ") ?? []);
}

/** Whether a file names something that an edit altered, and is in its package or imports it. */
export function mayUse(edit: FileChange): (path: string, text: string) => boolean {
  const names = alteredNames(edit).filter((name) => name !== "_");
  const folder = posix.dirname(edit.from ?? edit.path);
  const packageName = /^package (\w+)/m.exec(edit.before ?? edit.after ?? "")?.[1];
  return (path, text) => {
    const isInside = posix.dirname(path) === folder;
    if (!isInside && !text.includes(`${packageName}.`) && !text.includes(`/${posix.basename(folder)}"`)) return false;
    return names.some((name) => (isInside || /^[A-Z]/.test(name)) && new RegExp(`\\b${name}\\b`).test(text));
  };
}
