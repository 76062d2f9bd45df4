import { readGit } from "./git-dangers.js";
import { byProgram, readOptions } from "./options.js";
import { type Argument, isKnown } from "./words.js";

type Test = (args: Argument[]) => boolean;

const always: Test = () => true;

/** For a program that writes only when an argument says so. An unknown argument could be that one. */
const unlessGiven =
  (pattern: RegExp): Test =>
  (args) =>
    args.every(({ value }) => isKnown(value) && !pattern.test(value));

/** A second operand is the output. */
const withOneOperand: Test = (args) =>
  args.every(({ value, glob }) => isKnown(value) && !glob) && readOptions(args).operands.length < 2;

/** Such as `10,20p` and `/start/,/end/p`. Other scripts can write and run things. */
const PRINTS_LINES = /^(?:(?:\d+|\$|\/[^/\\[]*\/)(?:,(?:\+?\d+|\$|\/[^/\\[]*\/))?[pq];?)+$/;

const sed: Test = (args) => {
  const [script] = readOptions(args).operands;
  return unlessGiven(/^-(?![nEr]+$)/)(args) && PRINTS_LINES.test(script?.value ?? "");
};

/** Verbs that leave the work tree alone, whatever they do to git's own data. */
const GIT_VERBS =
  /^(status|log|diff|show|blame|shortlog|describe|rev-parse|rev-list|ls-files|ls-tree|cat-file|merge-base|check-ignore|for-each-ref|show-ref|branch|tag|remote|add|grep)$/;

const git: Test = (args) =>
  unlessGiven(/^(-c|-O|--(config-env|exec-path|ext-diff|open|output))/)(args) &&
  GIT_VERBS.test(readGit(args, ".").verb);

const PROGRAMS = byProgram<Test>({
  "cat tac head tail nl od hexdump strings wc cut tr paste column rev comm cmp diff grep egrep fgrep jq": always,
  "ls stat du df realpath readlink basename dirname pwd cd sha1sum sha256sum md5sum cksum": always,
  "echo printf true false : test [ exit sleep seq expr date which type uname whoami id nproc printenv ps pgrep": always,
  sort: unlessGiven(/^-[^-]*o|^--(o|co)/),
  tree: unlessGiven(/^-[^-]*[oR]/),
  file: unlessGiven(/^-[^-]*C|^--co/),
  rg: unlessGiven(/^--(pre|hostname-bin)/),
  find: unlessGiven(/^-(delete|fprint|fls)/),
  "uniq xxd": withOneOperand,
  sed,
  git,
});

/** Whether a command is sure to change no file. A path, such as `./cat`, could be any program. */
export function isReadOnly([program, ...args]: Argument[]): boolean {
  return PROGRAMS.get(program?.value ?? "")?.(args) ?? false;
}

/** Whether a wrapper, with its own arguments, changes no file but through the command that it runs. */
export function onlyPassesOn(own: Argument[]): boolean {
  const name = own[0]?.value ?? "";
  return name === "find" ? isReadOnly(own) : /^(sh|bash|env|command|timeout|nice|xargs)$/.test(name);
}
