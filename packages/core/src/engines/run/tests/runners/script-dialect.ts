import { escapeRegex } from "../../../../contract/wording.js";
import type { TestRequest } from "../runner.js";
import { distinct } from "./arguments.js";

/** What differs between the runners that a package's script can start. `own` are the script's and the caller's words. */
export interface ScriptDialect {
  /** The source of our reporter. */
  reporter: string;
  reporting(reporterFile: string, own: string[]): string[];
  select(request: TestRequest, own: string[]): { flags: string[]; paths: string[] };
}

/** Absolute, since a script may change its folder. */
export const wantedPaths = ({ folder, target, only }: TestRequest): string[] =>
  only ? distinct(only.map(({ file }) => file)) : target === folder ? [] : [target];

/** We show a test as `suite > test`, and the runners match `suite test`. */
export function nameFlag({ name, only }: TestRequest): string[] {
  const asPattern = (text: string) => escapeRegex(text).replaceAll(" > ", " (> )?");
  const pattern = only
    ? `(^| )(${distinct(only.map(({ id }) => asPattern(id))).join("|")})$`
    : name && `(?:${asPattern(name)})`;
  return pattern ? [`--testNamePattern=${pattern}`] : [];
}
