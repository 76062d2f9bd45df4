import path from "node:path";
import { gitPaths } from "./git-operands.js";
import { type NamedPath, type Use, usedAs } from "./named-path.js";
import { byProgram, type Options, programName, readOptions } from "./options.js";
import { findPatterns, regexAsGlob, secretsMatching } from "./secret-patterns.js";
import type { Argument } from "./words.js";

type Reader = (args: Argument[]) => NamedPath[];

/** Every operand has the one use, after `skipped` that are no paths. */
const operands =
  (use: Use, valued = "", skipped = 0): Reader =>
  (args) =>
    usedAs(use, readOptions(args, valued).operands.slice(skipped));

/** The first operand is a pattern or script, unless an option gave one. */
const afterScript =
  (scriptFlags: string, valued: string, useOf: (options: Options) => Use = () => "read"): Reader =>
  (args) => {
    const options = readOptions(args, `${scriptFlags} ${valued}`);
    const files = options.operands.slice(options.has(...scriptFlags.split(" "), "--files") ? 0 : 1);
    const use = useOf(options);
    return [
      ...usedAs("read", [...files, ...options.values("-f", "--file")]),
      ...(use === "read" ? [] : usedAs(use, files)),
      ...secretsMatching(
        options.has("--files") ? "pick" : "read",
        options.values("--include", "-g", "--glob", "--iglob"),
      ),
    ];
  };

const copying =
  (sourceUse: Use): Reader =>
  (args) => {
    const options = readOptions(args, "-t -m -o -g -e -i -P -S --target-directory --exclude --include");
    const sources = options.operands.filter(({ value }) => !/^[\w@.-]+:/.test(value));
    const destination =
      options.values("-t", "--target-directory")[0] ??
      (sources.at(-1) === options.operands.at(-1) ? sources.pop() : undefined);
    if (!destination) return usedAs(sourceUse, sources);
    const intoFolder = /(^|\/)\.{0,2}$/.test(destination.value) || sources.length > 1;
    const written = intoFolder
      ? sources.map(({ value }) => ({ value: path.posix.join(destination.value, path.posix.basename(value)) }))
      : [destination];
    return [...usedAs(sourceUse, sources), ...usedAs("write", written)];
  };

/** A symlink's target counts from the link's folder, and is not read. A hard link is as good as a copy. */
const link: Reader = (args) => {
  const named = copying("read")(args);
  const [written] = named.filter(({ use }) => use === "write");
  if (!written || !readOptions(args).has("-s", "--symbolic")) return named;
  const folder = path.posix.dirname(written.value);
  return named.map((each) =>
    each.use === "write"
      ? each
      : { use: "look", value: path.isAbsolute(each.value) ? each.value : path.posix.join(folder, each.value) },
  );
};

const OUTPUT_FLAGS = "-o --output --out --outfile --out-file --outDir --outdir --out-dir --output-dir --output-file";

/** For a program that we know little of: `outputs` are written, `texts` are no paths, and the rest may be read. */
const general =
  (outputs = OUTPUT_FLAGS, texts = "-m -e -k --message --title --eval --grep"): Reader =>
  (args) => {
    const options = readOptions(args, `${outputs} ${texts}`);
    const others = [...options.operands, ...options.otherValues(...outputs.split(" "), ...texts.split(" "))];
    // As in `curl -d @file`, `-F name=@file` and `make DESTDIR=/x`.
    const guesses = others.map((each) => ({ ...each, value: each.value.replace(/^(\w+=)?@?/, "") }));
    return [...usedAs("write", options.values(...outputs.split(" "))), ...usedAs("guess", guesses)];
  };

const find: Reader = (args) => {
  const starts = args.filter(({ value }) => !/^-[HLP]$/.test(value));
  const end = starts.findIndex(({ value }) => /^[-(!]/.test(value));
  const folders = starts.slice(0, end < 0 ? undefined : end);
  return [
    ...usedAs(args.some(({ value }) => value === "-delete") ? "delete" : "look", folders),
    ...secretsMatching("pick", [...folders, ...findPatterns(args)]),
  ];
};

const fd: Reader = (args) => {
  const options = readOptions(args, "-e -t -E -d --extension --type --exclude --max-depth");
  const extensions = options.values("-e", "--extension").map(({ value }) => ({ value: `*.${value}` }));
  return [
    ...general()(args),
    ...secretsMatching("pick", [...options.operands.slice(0, 1).map(regexAsGlob), ...extensions]),
  ];
};

/** It prints the names that it is given. */
const listing: Reader = (args) => {
  const { operands: names } = readOptions(args, "-I -L -P --format --exclude");
  return [...usedAs("look", names), ...secretsMatching("pick", names)];
};

const tar: Reader = ([first, ...rest]) => {
  // The first word may be options with no dash, as in `tar czf`.
  const options = readOptions(
    first ? [{ value: first.value.replace(/^(?!-)/, "-") }, ...rest] : [],
    "-f -C --file --directory --exclude",
  );
  const packs = options.has("-c", "-r", "-u", "--create");
  return [
    ...usedAs(packs ? "write" : "read", options.values("-f", "--file")),
    ...usedAs(options.has("-x", "--extract") ? "write" : "look", options.values("-C", "--directory")),
    ...usedAs("guess", packs ? options.operands : []),
  ];
};

const SEARCH_OPTIONS = "-A -B -C -m -g -t -T -d --glob --iglob --type --include --exclude --exclude-dir --max-count";

const READERS = byProgram<Reader>({
  "echo printf tr seq expr sleep kill pkill pgrep ps which type command basename dirname df export unset set read true false exit return date":
    () => [],
  "rm rmdir unlink shred rimraf trash": operands("delete", "-n -s"),
  "cat tac less more nl od xxd hexdump strings base64 bat source . diff cmp comm paste column rev": operands(
    "read",
    "-s -d -w -U -x --exclude",
  ),
  "head tail": operands("read", "-n -c"),
  "cut uniq": operands("read", "-d -f -c -b"),
  // Its paths say where a later step will install.
  configure: () => [],
  sort: general("-o --output", "-t -k"),
  "ls realpath readlink": listing,
  "tree stat du file wc test [ sha1sum sha256sum md5sum": operands("look", "-I -L -P --format --exclude"),
  "cd pushd": operands("look"),
  "touch mkdir tee truncate": operands("write", "-m -d -t -s -r"),
  "chmod chown chgrp": (args) => usedAs("write", args.filter(({ value }) => !/^-(-|[Rvfch]+$)/.test(value)).slice(1)),
  "cp install rsync scp": copying("read"),
  mv: copying("move"),
  ln: link,
  "grep egrep fgrep rg ag ack": afterScript("-e -f --regexp --file", SEARCH_OPTIONS),
  sed: afterScript("-e -f --expression --file", "", (options) => (options.has("-i", "--in-place") ? "write" : "read")),
  "awk gawk mawk": afterScript("-f --file", "-F -v"),
  "jq yq": (args) => usedAs("guess", readOptions(args).operands.slice(1)),
  perl: (args) => {
    const options = readOptions(args, "-e -E -M -I");
    return usedAs(options.has("-i") ? "write" : "guess", options.operands);
  },
  "python python3 node ruby php": general(OUTPUT_FLAGS, "-c -e -m -p -r -k --eval --print"),
  dd: (args) =>
    args.flatMap(({ value }) =>
      /^[io]f=/.test(value) ? usedAs(value[0] === "o" ? "write" : "read", [{ value: value.slice(3) }]) : [],
    ),
  curl: general("-o -c -D --output --output-dir", "-H -X -A -w --header"),
  wget: general("-O -P -o --output-document --directory-prefix"),
  unzip: general("-d"),
  // Their other paths lie inside a container or on another machine.
  "docker podman docker-compose kubectl ssh": (args) =>
    usedAs("guess", readOptions(args, "--env-file").values("--env-file")),
  "gh glab": general("--output", "-t -b -m --title --body --jq"),
  find,
  "fd fdfind": fd,
  tar,
  git: gitPaths,
});

/** The paths that a command's arguments name. */
export function pathsOf([program, ...args]: Argument[]): NamedPath[] {
  return program
    ? (READERS.get(programName(program)) ?? general())(args).filter(({ value }) => value !== "" && value !== "-")
    : [];
}
