import { serveWorker } from "../../../../host/worker.js";
import { type LanguageName, languageOf } from "../file-types.js";
import { type SourceText, searchDefinitions, type WordSearch } from "../sources.js";
import { checkSyntax } from "./check.js";
import { syntaxErrors } from "./errors.js";
import { occurrences, referencesByName } from "./names.js";
import { outline } from "./outline.js";
import { rankDefinitions } from "./rank.js";

/** Callers send only files whose language is known. */
const known = (path: string) => languageOf(path) as LanguageName;

const methods = {
  check: checkSyntax,
  references: referencesByName,
  occurrences,
  outline: ({ path, text }: SourceText) => outline(known(path), text),
  rank: rankDefinitions,
  search: (search: WordSearch) => searchDefinitions(search, ({ path, text }) => outline(known(path), text)),
  parse: async (source: SourceText) => ({
    definitions: await outline(known(source.path), source.text),
    errors: await syntaxErrors(known(source.path), source),
  }),
};

export type SyntaxMethods = typeof methods;

serveWorker(methods);
