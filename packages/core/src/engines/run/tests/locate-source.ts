import path from "node:path";
import { fileURLToPath } from "node:url";
import { LRUCache } from "lru-cache";
import { ancestors, contains, isFile, realLocation } from "../../../host/paths.js";
import type { Frame } from "./failure.js";

const DEPENDENCIES = /(^|[\\/])(node_modules|site-packages|dist-packages|vendor|\.cargo|\.yarn)[\\/]/;

export interface Location {
  /** Absolute. */
  file: string;
  /** From the project's folder. */
  name: string;
  line?: number;
}

/** Finds the innermost frame of a stack that lies in the project's own code. */
export class SourceLocator {
  readonly #files = new LRUCache<string, { file?: string }>({ max: 2000, memoMethod: (name) => this.#find(name) });

  constructor(
    private readonly folder: string,
    private readonly top: string,
  ) {}

  locate(frames: Frame[]): Location | undefined {
    for (const frame of frames) {
      const { file } = this.#files.memo(frame.file);
      if (file) return { file, name: path.relative(this.folder, file), line: frame.line };
    }
    return undefined;
  }

  /** A relative name may count from a folder above: cargo's count from the workspace. */
  #find(name: string): { file?: string } {
    const spelt = /^file:\/\/\/(?!.*%2f)/i.test(name) ? fileURLToPath(name) : name;
    const file = [...ancestors(this.folder)]
      .map((folder) => path.resolve(folder, spelt))
      .filter(isFile)
      .map((each) => (contains(this.top, each) ? each : realLocation(each)))
      .find((each) => contains(this.top, each) && !DEPENDENCIES.test(path.relative(this.top, each)));
    return { file };
  }
}

/** The frames of a JavaScript stack, or of the heading that Node prints over a syntax error. */
export function scriptFrames(stack: string): Frame[] {
  const frame = /^\s+at (?:async )?(?:.*? \()?(.+?):(\d+):\d+\)?(?: \{)?$|^((?:file:|\/|[A-Z]:\\).+):(\d+)$/gm;
  return [...stack.matchAll(frame)].map(([, file, line, headFile, headLine]) => ({
    file: file ?? headFile ?? "",
    line: Number(line ?? headLine),
  }));
}
