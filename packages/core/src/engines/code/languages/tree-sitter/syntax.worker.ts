import { serveWorker } from "../../../../host/worker.js";
import { checkSyntax } from "../../check/check-syntax.js";
import { referencesByName } from "../../symbols/by-name.js";
import { rankDefinitions } from "../../symbols/rank.js";
import { type Survey, survey } from "../../symbols/survey.js";
import { syntaxErrors } from "./errors.js";
import { type Language, languageOf } from "./languages.js";
import { outline } from "./outline.js";

/** Callers send only files whose language is known. */
const known = (path: string) => languageOf(path) as Language;

const methods = {
  check: checkSyntax,
  references: referencesByName,
  rank: rankDefinitions,
  survey: (request: Survey) => survey(request, (path, text) => outline(known(path), text)),
  parse: async ({ path, text }: { path: string; text: string }) => ({
    definitions: await outline(known(path), text),
    faults: await syntaxErrors(known(path), text),
  }),
};

export type SyntaxMethods = typeof methods;

serveWorker(methods);
