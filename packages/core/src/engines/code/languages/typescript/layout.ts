import { matchFiles, ts } from "./compiler.js";
import { remembered, type View } from "./disk.js";

type Patterns = readonly string[];
type Question<Answer> = (view: View, subject: string) => Answer;

const isFile: Question<boolean> = (view, path) => view.isFile(path);
const isFolder: Question<boolean> = (view, path) => view.isFolder(path);
const textOf: Question<string | undefined> = (view, path) => view.source(path)?.text;
const realPathOf: Question<string> = (view, path) => view.realPath(path);
const foldersIn: Question<string[]> = (view, path) => view.entries(path).directories;

const filesMatching: Question<string[]> = (view, search) => {
  const [folder, endings, excludes, includes]: [string, Patterns, Patterns, Patterns] = JSON.parse(search);
  return matchFiles(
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
  );
};

/**
 * Answers the compiler's questions about which files exist and what the configuration says, and remembers them.
 * While a view gives the same answers, every import resolves as it did, and only the texts of sources can differ.
 */
export class Layout {
  /** By question and subject. A monorepo's projects ask hundreds of thousands, so an answer is only a string. */
  readonly #answers = new Map<Question<unknown>, Map<string, string>>();
  readonly #agreeing = new WeakSet<View>();

  constructor(public view: View) {
    this.#agreeing.add(view);
  }

  holdsIn(view: View): boolean {
    if (this.#agreeing.has(view)) return true;
    for (const [question, answers] of this.#answers) {
      for (const [subject, answer] of answers) if (String(question(view, subject)) !== answer) return false;
    }
    this.#agreeing.add(view);
    return true;
  }

  readonly host = {
    fileExists: (path: string) => this.#ask(isFile, path),
    directoryExists: (path: string) => this.#ask(isFolder, path),
    readFile: (path: string) => this.#ask(textOf, path),
    realpath: (path: string) => this.#ask(realPathOf, path),
    getDirectories: (path: string) => this.#ask(foldersIn, path),
    readDirectory: (folder: string, endings: Patterns = [], excludes: Patterns = [], includes: Patterns = []) =>
      this.#ask(filesMatching, JSON.stringify([folder, endings, excludes, includes])),
  };

  #ask<Answer>(question: Question<Answer>, subject: string): Answer {
    const answer = question(this.view, subject);
    const answers = remembered(this.#answers, question, () => new Map<string, string>());
    remembered(answers, subject, () => String(answer));
    return answer;
  }
}
