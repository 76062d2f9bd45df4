// The ways to write a command for rules to match, and for a person to read.
import { shellQuote } from "../../host/process/quote.js";
import { GIT_VALUED_OPTIONS } from "./git-dangers.js";
import { readOptions } from "./options.js";
import { type Argument, isKnown, UNKNOWN } from "./words.js";

const CODE_LOADING_VARIABLE =
  /^(PATH|IFS|ENV|BASH_ENV|LD_\w+|DYLD_\w+|GIT_\w+|\w*PAGER|\w*EDITOR|NODE_OPTIONS|PYTHON(STARTUP|HOME)|PERL5OPT|RUBYOPT|npm_config_\w+)\+?=/i;

/** After such an assignment, an allowed command could run other code than its name says. */
export const changesWhatRuns = (assignment: string): boolean => CODE_LOADING_VARIABLE.test(assignment);

export const readable = (text: string): string => text.replaceAll(UNKNOWN, "…");

/** Shell text for a command that a wrapper holds as arguments. */
export const spell = (argv: Argument[]): string =>
  argv.map(({ value, glob }) => (glob || !isKnown(value) ? readable(value) : shellQuote([value]))).join(" ");

/** Without folder, quotes or git's own options, so that a rule on `git push` also holds for `git -C . push`. */
export function plainSpelling(name: string, args: Argument[]): string {
  const plain = name === "git" ? readOptions(args, GIT_VALUED_OPTIONS, true).operands : args;
  return readable([name, ...plain.map(({ value }) => value)].join(" "));
}
