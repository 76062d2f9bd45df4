import { chmodSync, existsSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { createRegistry } from "devtools-kit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cli } from "../../../../test/support/cli";
import { git, scratch, writeFiles } from "../../../../test/support/workspace";
import { commitAll } from "./project";
import { killDuringTracking, large, picture } from "./support.mjs";

const FILES = {
  ".gitattributes": "*.txt text=auto\n*.up filter=upper\n",
  "crlf.txt": large("crlf", "\r\n"),
  "lower.up": large("lower"),
  "src/a.js": large("a"),
  "src/small": "small\n",
  "nested/b.js": large("b"),
};

function start(inRepository) {
  const root = scratch(FILES);
  symlinkSync("src/a.js", path.join(root, "link"));
  chmodSync(path.join(root, "src/a.js"), 0o640);
  commitAll(path.join(root, "nested"));
  if (inRepository) {
    git(root, "init", "-qb", "main");
    git(root, "config", "filter.upper.clean", "tr a-z A-Z");
    commitAll(root);
    git(root, "checkout", "-qb", "other");
    writeFiles(root, { "src/small": "other\n", "new/c": "c" });
    git(root, "add", "-A");
    git(root, "commit", "-qm", "Other");
    git(root, "checkout", "-q", "main");
  }
  return root;
}

const file = fc.constantFrom("crlf.txt", "lower.up", "src/a.js", "src/small", "nested/b.js", "link", "new", "new/c");
const place = fc.oneof({ weight: 4, arbitrary: file }, fc.constant("src"));
const word = fc.constantFrom("one", "two\r", "");
const made = (parts, make) => fc.tuple(...parts).map((values) => make(...values));

const command = fc.oneof(
  made([word, file], (text, to) => `echo '${text}' > ${to}`),
  made([word, file], (text, to) => `echo '${text}' >> ${to}`),
  made([place, place], (from, to) => `mv ${from} ${to}`),
  made([fc.constantFrom("700", "755", "u+x,o-r"), place], (mode, to) => `chmod ${mode} ${to}`),
  made([fc.constantFrom("-sfn", "-f"), file, file], (flags, from, to) => `ln ${flags} ${from} ${to}`),
  made([place], (to) => `rm -rf ${to}`),
  made([file], (to) => `mkdir -p ${to}`),
  fc.constantFrom(
    "git checkout -f other",
    "git checkout .",
    "git stash -u",
    "git stash pop",
    "git -C nested checkout .",
  ),
  fc.constant("git commit -qa --amend -m New; git reflog expire --expire=now --all; git gc -q --prune=now"),
);

const action = fc.oneof(
  {
    weight: 5,
    arbitrary: made([fc.array(command, { minLength: 1, maxLength: 3 })], (all) => ({
      tool: "shell_exec",
      args: { command: all.join("; ") },
    })),
  },
  made([file, word], (to, content) => ({ tool: "file_write", args: { path: to, content } })),
  made([file], (to) => ({ tool: "file_delete", args: { path: to } })),
  made([place, file], (source, destination) => ({ tool: "file_move", args: { source, destination } })),
  made([fc.nat(2), word], (number, content) => ({ outside: { [`theirs-${number}`]: content } })),
  fc.constant({ restart: true }),
  // Another process, which knows only what is stored.
  made([command], (text) => ({ inAnotherProcess: text })),
);

const isHardLink = (name) => existsSync(name) && statSync(name).nlink > 1;
const without = (all) => Object.fromEntries(Object.entries(all).filter(([name]) => !name.startsWith("theirs-")));

it.each([
  ["in a repository", true],
  ["outside a repository", false],
])("restores every byte and mode by undoing in reverse, %s", { timeout: 300_000 }, async (_, inRepository) => {
  let undone = 0;
  const property = fc.asyncProperty(fc.array(action, { minLength: 4, maxLength: 10 }), async (actions) => {
    const [root, home] = [start(inRepository), scratch()];
    const open = () => createRegistry({ roots: [root], home, mode: "full", check: "off" });
    let registry = open();
    const changes = [];
    try {
      for (const { tool, args, outside, restart, inAnotherProcess } of actions) {
        const before = picture(root);
        // A file tool journals only the name that it was given, and which names are hard links is not restored.
        if (tool === "file_write" && isHardLink(path.join(root, args.path))) continue;
        if (outside) writeFiles(root, outside);
        else if (restart) registry = await registry.close().then(open);
        else {
          const argv = ["shell_exec", inAnotherProcess, "--json", "--root", root, "--mode", "full"];
          const { data, text } = tool
            ? await registry.call(tool, args)
            : (await cli(root, argv, { env: { DEVTOOLS_HOME: home } })).result;
          expect(data?.not_undoable ?? [], text).toEqual([]);
          if (data?.change_id)
            changes.push({
              change_id: data.change_id,
              before,
              theirs: data.files.some(({ path }) => path.startsWith("theirs-")),
            });
          else expect(picture(root), text).toEqual(before);
        }
        // Once `git stash -u` has taken another's file, their next edit of it is rightly a conflict.
        if (changes.at(-1)?.theirs) break;
      }
      for (const { change_id, before, theirs } of changes.reverse()) {
        const kept = picture(root);
        const result = await registry.call("undo", { change_id });
        expect(result.success, result.text).toBe(true);
        const others = Object.entries(kept).filter(([name]) => name.startsWith("theirs-"));
        expect(picture(root)).toEqual(theirs ? before : { ...without(before), ...Object.fromEntries(others) });
        undone++;
      }
    } finally {
      await registry.close();
    }
  });
  await fc.assert(property, { numRuns: Number(process.env.PROPERTY_RUNS ?? 15), endOnFailure: true });
  expect(undone).toBeGreaterThan(20);
});

it("is not blocked, and loses nothing, after a kill while it takes a snapshot or journals", {
  timeout: 300_000,
}, async () => {
  const home = scratch();
  for (const phase of ["snapshot", "snapshot", "journal", "journal"]) {
    expect(await killDuringTracking({ root: scratch(), home, phase, createRegistry })).toMatchObject({ whole: true });
  }
});
