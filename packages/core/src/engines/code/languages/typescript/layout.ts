import { matchFiles, ts } from "./compiler.js";
import type { View } from "./disk.js";

type Patterns = readonly string[];

/**
 * Answers the compiler's questions about which files exist and what the configuration says, and remembers them.
 * While a view gives the same answers, every import resolves as it did, and only the texts of sources can differ.
 */
export class Layout {
  readonly #answers = new Map<string, { ask: (view: View) => unknown; answer: string }>();
  readonly #agreeing = new WeakSet<View>();

  constructor(public view: View) {
    this.#agreeing.add(view);
  }

  holdsIn(view: View): boolean {
    if (this.#agreeing.has(view)) return true;
    for (const { ask, answer } of this.#answers.values()) if (String(ask(view)) !== answer) return false;
    this.#agreeing.add(view);
    return true;
  }

  readonly host = {
    fileExists: (path: string) => this.#ask(`file ${path}`, (view) => view.isFile(path)),
    directoryExists: (path: string) => this.#ask(`folder ${path}`, (view) => view.isFolder(path)),
    readFile: (path: string) => this.#ask(`text ${path}`, (view) => view.source(path)?.text),
    realpath: (path: string) => this.#ask(`real ${path}`, (view) => view.realPath(path)),
    getDirectories: (path: string) => this.#ask(`folders ${path}`, (view) => view.entries(path).directories),
    readDirectory: (folder: string, endings: Patterns = [], excludes: Patterns = [], includes: Patterns = []) =>
      this.#ask(JSON.stringify([folder, endings, excludes, includes]), (view) =>
        matchFiles(
          folder,
          endings,
          excludes,
          includes,
          ts.sys.useCaseSensitiveFileNames,
          folder,
          undefined,
          (path) => view.entries(path),
          (path) => view.realPath(path),
          (path) => view.isFolder(path),
        ),
      ),
  };

  #ask<T>(question: string, ask: (view: View) => T): T {
    const value = ask(this.view);
    if (!this.#answers.has(question)) this.#answers.set(question, { ask, answer: String(value) });
    return value;
  }
}
