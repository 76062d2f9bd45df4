import type { Diagnostic, PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import type { FileChange } from "../../../check/report-builder.js";
import type { CodeError } from "../../code-error.js";

/** Where a server works. `cache` is its own folder in the state folder; `scratch` is this process's part of it. */
export interface Site {
  folders: string[];
  cache: string;
  scratch: string;
  sandboxed: boolean;
  /** The environment that the server starts from. */
  env: Record<string, string>;
}

/** What an entry may do with its running server. */
export interface Connection {
  /** The diagnostics that it last pushed, by path. */
  readonly published: Map<string, PublishDiagnosticsParams>;
  request<Answer>(method: string, params: object): Promise<Answer>;
  /** Waits until the server's messages have made this true. */
  until(isMet: () => boolean): Promise<void>;
  /** The last status notification of this name. */
  latest<Params>(method: string): Params | undefined;
  heard<Params>(method: string, fits: (params: Params) => boolean): boolean;
  uriOf(path: string): string;
  pathOf(uri: string): string;
  /** An error that names the server. */
  failure(what: string): Error;
}

/** A name that no program defines. An error about it proves that the file was checked. clangd capitalises messages. */
export const CANARY = "DevtoolsKitCanary";

/** How to find a language server, start it, and know that it is ready. Only the first five fields are needed. */
export interface ServerEntry {
  /** Its key in `language_servers`, and in `devtools install`. */
  language: string;
  extensions: string[];
  /** The first that is found is used. */
  programs: string[];
  /** How to get it without `devtools install`, as the end of a sentence. */
  advice: string;
  /** The files that mark a project's folder. Without any, the root is the project. */
  manifests: string[];

  /** Commands that install it into `folder`/bin. The first whose program exists is used. */
  install?(folder: string): { command: string[]; env?: Record<string, string> }[];
  /** Where a project keeps its own copy. */
  inProject?(program: string, folder: string): string | undefined;
  /** Arguments that make it print its version and exit. */
  version?: string[];
  /** A program of this name may be a stub that only fails. */
  mayBeStub?: boolean;

  /** Whether this folder gathers the projects below it into one. */
  isWorkspace?(folder: string): boolean;
  /** It takes a project that lies inside another as part of that one. */
  coversNested?: boolean;
  /** It can do nothing for a file that no manifest covers. */
  needsManifest?: boolean;
  /** Other files whose changes it must hear of. */
  watches?: string[];
  /** Files and folders that it reads only at its start. When one changes, it is started anew. */
  readsOnce?(folder: string): string[];
  /** What it writes beside a manifest. Such a server is given a mirror of the project. */
  generates?: string[];

  args?(site: Site): string[];
  env?(site: Site): Record<string, string> | Promise<Record<string, string>>;
  /** Sent as `initializationOptions`, and in answer to `workspace/configuration`. */
  options?: Record<string, unknown>;
  languageId?(path: string): string;
  /** In MB. */
  maxMemory?: number;
  /** Resolves when its answers are whole. By default, when it reports no work in progress. */
  ready?(client: Connection): Promise<unknown>;
  /** It answers about files that are not open. */
  readsClosedFiles?: boolean;

  /** The diagnostics of the whole project, by path. Without this, the files in `reaches` are asked about one by one. */
  diagnoseAll?(client: Connection, files: string[]): Promise<Map<string, Diagnostic[]>>;
  /** The word that another file must hold to be affected by this one. Without this, any file may be. */
  knownAs?(path: string): string;
  /** The order in which to open these files, where it matters. */
  openOrder?(texts: Map<string, string>, sources: string[]): string[];
  /** For files that a build may leave out, and that the server checks only while they are open, if then. */
  conditional?: {
    matches(path: string, text: string): boolean;
    mayUse(edit: FileChange): (path: string, text: string) => boolean;
  };
  /** A line that is an error at the end of any file, and mentions `CANARY`. */
  canary?: string;
  /** A file that defines nothing. It stands in for one that did not exist yet. */
  blank?(text: string): string;
  /** Whether this old error keeps the server from finding new ones in its file. */
  hides?(error: CodeError): boolean;
  /** Whether this error of an untouched file comes and goes whatever the change. */
  isNoise?(error: CodeError): boolean;

  /** The words that cannot be names, with spaces between them. */
  keywords?: string;
  /** Names that the language or its tools call, so that a rename would change what the program does. */
  specialNames?: RegExp;
  /** Methods that the standard library looks for at run time, through interfaces that the server may not see. */
  specialMethods?: RegExp;
  /** Decorators under which a definition is found by its name, in ways that the server cannot follow. */
  specialDecorators?: RegExp;
  /** The code in a definition's own file that finds it by a name put together at run time, if there is any. */
  computedLookup?(text: string, name: string, isMethod: boolean): string | undefined;
  /** Definitions of one name in one scope are the same symbol, as the language has no overloading. */
  oneSymbolPerName?: boolean;
  /** The same for files whose definitions of one name are variants of one symbol, and are renamed together. */
  scopeOf?(path: string): string;
  /** Whether the name at this offset, though in a string, is in a list of exports. */
  isExport?(text: string, offset: number): boolean;
}
