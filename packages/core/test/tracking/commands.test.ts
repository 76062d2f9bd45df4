import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { cli } from "../../../../test/support/cli";
import { git, scratch, writeFiles } from "../../../../test/support/workspace";
import { commitAll, pathsIn, project, repository } from "./project";
import { large, picture, sizeOf } from "./support.mjs";

describe("a command's changes", () => {
  it("are one change, named in one line, in data and in an event", async () => {
    const w = project({ "a.txt": "a\n", "b.txt": "b\n" });
    const events = [];
    w.registry.on("event", (event) => event.type === "change" && events.push(event));
    const result = await w.roundTrip("echo more >> a.txt; rm b.txt; echo c > c.txt; echo done");
    const { change_id } = result.data;
    expect(result.text).toBe(
      `done\n[Changed 3 files: a.txt, b.txt (deleted), c.txt (created). To take back: undo change ${change_id}.]`,
    );
    expect(result.data.files).toEqual([
      { path: "a.txt", action: "modified", hash: expect.any(String) },
      { path: "b.txt", action: "deleted", hash: null },
      { path: "c.txt", action: "created", hash: expect.any(String) },
    ]);
    expect(events[0]).toMatchObject({ tool: "shell_exec", change_id, files: result.data.files });
  });

  it("add no text where the bytes and modes are as they were", async () => {
    const w = project({ "a.txt": "a\n" });
    const result = await w.run("touch a.txt; cp a.txt b; mv b a.txt; echo done");
    expect(result).toMatchObject({ text: "done", data: { change_id: null, files: [] } });
  });

  it("leave out a new folder that holds only ignored files", async () => {
    const w = project({ "test.sh": "mkdir -p .cache/v; echo '*' > .cache/.gitignore; echo > .cache/v/last" });
    expect((await w.run("sh test.sh")).data).toMatchObject({ change_id: null, files: [] });
  });

  it.each([
    "sort work.txt > work.txt",
    "perl -pi -e s/mine/theirs/ work.txt",
    "git show HEAD:work.txt > work.txt",
    "git diff | git apply -R",
    "git stash -u",
    "git reset --hard && git clean -fd",
    "cp .env.example .env",
    "rm -rf src",
    "rm -r dist",
    "mkdir -p build/deep && echo x > build/deep/out.js",
    "mv .env env.txt",
    "sh script.sh",
    "chmod 600 work.txt && chmod 700 src && ln -sfn src link",
    "rm src/a.log && mv src lib && echo file > src",
    "rm work.txt && mkdir work.txt && echo x > work.txt/x",
    "rm src/a.log && mv src lib && ln -s lib src",
    "rm link && mkdir -p link/empty",
    "ln -f script.sh work.txt",
    "printf '\\377\\0' > $'odd\\n name*'",
  ])("are undone over uncommitted work: %s", async (command) => {
    const w = repository({
      ".gitignore": ".env\ndist\nbuild\n*.log\n",
      ".env.example": "KEY=\n",
      "work.txt": "committed\n",
      "src/a.ts": large("a"),
      "script.sh": "for f in src/*.ts; do echo >> $f; done",
    });
    w.write({
      "work.txt": "z\r\nmine\r\n",
      ".env": "KEY=1\n",
      "src/new.ts": "new",
      "src/a.log": "x",
      "dist/a.js": "1",
    });
    symlinkSync("work.txt", w.at("link"));
    const result = await w.roundTrip(command);
    expect(result.data.not_undoable).toBeUndefined();
  });

  it("are reported on failure, time-out and cancellation", async () => {
    const w = project({ "a.txt": "a" });
    const failed = await w.roundTrip("echo 1 > a.txt; echo oops; exit 3");
    expect(failed).toMatchObject({ error: { code: "command_failed" }, data: { exit_code: 3 } });
    expect(failed.text).toMatch(/oops\n\[Changed 1 file: a.txt\./);
    expect((await w.roundTrip("echo 2 > a.txt; sleep 30", { timeout: 1000 })).error.code).toBe("timeout");
    const stop = new AbortController();
    w.registry.on("event", ({ type }) => type === "output" && stop.abort());
    const cancelled = await w.call("shell_exec", { command: "echo 3 > a.txt; echo; sleep 30" }, stop);
    expect(cancelled.error.code).toBe("cancelled");
    await w.ok("undo", { change_id: cancelled.data.change_id });
    expect(w.read("a.txt")).toBe("a");
  });

  it("are seen when size and modification time stay the same, however fast they follow", async () => {
    const w = project({ "a.txt": "0", stamp: "" });
    for (let digit = 1; digit < 10; digit++) {
      w.write({ "a.txt": "x" });
      const result = await w.roundTrip(`touch -r a.txt stamp; printf ${digit} > a.txt; touch -r stamp a.txt`);
      expect(pathsIn(result)).toEqual(["a.txt"]);
    }
  });

  it("cover every root, and a file run", async () => {
    const [one, two] = [scratch({ "a.txt": "a" }), scratch({ "b.txt": "b" })];
    const w = project(one, { roots: [one, two] });
    w.write({ "run.sh": `echo > a.txt; echo > ${two}/b.txt` });
    const result = await w.ok("file_run", { path: "run.sh", repo_path: one });
    expect(pathsIn(result)).toEqual([`${two}/b.txt`, "a.txt"]);
  });

  it("outlive the process, on the command line", async () => {
    const root = scratch({ "a.txt": "a" });
    const call = async (...args) => (await cli(root, [...args, "--json"])).result;
    const { data } = await call("shell_exec", "echo b > a.txt");
    expect((await call("undo", "--change-id", data.change_id)).success).toBe(true);
    expect(picture(root)["a.txt"]).toMatch(/ a$/);
    expect((await call("shell_exec", "echo b > a.txt", "--no-track-commands")).data.change_id).toBe(null);
  });
});

describe("in a repository", () => {
  it("restores the bytes on disk, not those that git would check out", async () => {
    const root = scratch({
      ".gitattributes": "*.txt text=auto\n*.up filter=upper\n",
      "crlf.txt": large("crlf", "\r\n"),
      "lower.up": large("lower"),
      "assumed.md": large("assumed"),
      "clean.md": large("clean"),
    });
    git(root, "init", "-qb", "main");
    git(root, "config", "filter.upper.clean", "tr a-z A-Z");
    commitAll(root);
    git(root, "update-index", "--assume-unchanged", "assumed.md");
    writeFiles(root, { "assumed.md": large("ASSUMED") });
    chmodSync(path.join(root, "clean.md"), 0o600);
    const inGit = picture(path.join(root, ".git"));
    const w = project(root);
    await w.roundTrip("rm *.txt *.up *.md");
    expect(picture(path.join(root, ".git"))).toEqual(inGit);
  });

  it("covers nested repositories, with or without a commit, and ignored files that git tracks", async () => {
    const w = repository({ ".gitignore": "*.gen\nout/\n", "sub/.gitignore": "!out/\n", ".ignore": "hidden\n" });
    w.write({ "out/kept.gen": "1", "sub/out/a": "1", hidden: "1", "inner/a.gen": large("in"), "empty/a": "1" });
    commitAll(w.at("inner"));
    git(w.at("empty"), "init", "-q");
    await w.run("sh -c :; touch hidden");
    git(w.root, "add", "-f", "out/kept.gen");
    w.write({ "all.sh": "for f in out/kept.gen sub/out/a hidden inner/a.gen empty/a; do echo 2 > $f; done" });
    expect((await w.roundTrip("sh all.sh")).data.files).toHaveLength(5);
  });

  it("obeys the rules above a root, unless they ignore the root itself", async () => {
    const top = commitAll(scratch({ ".gitignore": "*.log\n/scratch\n", "app/a": large("a") }));
    writeFiles(top, { "scratch/a": "a" });
    for (const folder of ["app", "scratch"]) {
      const w = project(path.join(top, folder));
      w.write({ "go.sh": "echo > a; echo > b.log" });
      expect(pathsIn(await w.run("sh go.sh"))).toEqual(folder === "app" ? ["a"] : ["a", "b.log"]);
    }
  });

  it("does not take ignored files for new ones when the rules go", async () => {
    const w = repository({ ".gitignore": "deps\n" });
    w.write({ "deps/a.js": "a" });
    expect(pathsIn(await w.roundTrip("rm .gitignore"))).toEqual([".gitignore"]);
    rmSync(w.at(".gitignore"));
    w.write({ "go.sh": "echo > deps/a.js" });
    expect(pathsIn(await w.roundTrip("sh go.sh"))).toEqual(["deps/a.js"]);
  });

  it("says that HEAD moved, and leaves it there", async () => {
    const w = repository({ "a.txt": "a" });
    const result = await w.roundTrip("git checkout -qb other && echo b > a.txt && git commit -qam B");
    expect(result.text).toMatch(/HEAD moved from main \(\w{7}\) to other \(\w{7}\); undo does not move it back/);
    expect(git(w.root, "branch", "--show-current")).toBe("other\n");
  });

  const PRUNE = "git commit -qa --amend -m New && git reflog expire --expire=now --all && git gc -q --prune=now";

  it("loses nothing to an amend and a gc, before, in or after the command", async () => {
    const w = repository({ a: large("a"), b: large("b"), c: large("c") });
    const start = picture(w.root);
    const first = await w.run("echo new > a");
    git(w.root, "rm", "-q", "--cached", "b");
    expect((await w.run(PRUNE, {})).success).toBe(true);
    await w.ok("undo", { change_id: first.data.change_id });
    await w.roundTrip(`echo new > c; ${PRUNE}`);
    await w.roundTrip("echo new > b");
    expect(picture(w.root)).toEqual(start);
  });

  it("copies what git has stopped holding since the last command", async () => {
    const w = repository({ a: large("a") });
    await w.run("touch b");
    rmSync(w.at(".git"), { recursive: true });
    await w.roundTrip("echo new > a");
  });

  it("restores the files of a repository that is deleted, and names its history as lost", async () => {
    const w = project({ "inner/a": large("a") });
    commitAll(w.at("inner"));
    await w.run("touch b");
    expect((await w.roundTrip("rm -rf inner")).data.not_undoable).toEqual(["inner/.git"]);
  });

  it("names a file whose old content a script has pruned", async () => {
    const w = repository({ a: large("a"), "go.sh": `echo new > a; ${PRUNE}` });
    const result = await w.run("sh go.sh");
    expect(result.data).toMatchObject({ change_id: null, not_undoable: ["a"] });
    expect(result.text).toContain("cannot be undone: a.");
  });

  it("runs no program that the repository's settings name", async () => {
    const w = repository({ a: large("a") });
    const mark = path.join(scratch(), "ran");
    git(w.root, "config", "core.fsmonitor", `touch ${mark} #`);
    await w.roundTrip("echo new > a");
    expect(existsSync(mark)).toBe(false);
  });

  it("reports what a commit's hook changed, beside the files of the commit", async () => {
    const w = repository({ "a.txt": "a", "b.txt": "b" });
    writeFileSync(w.at(".git/hooks/pre-commit"), "#!/bin/sh\necho hook > b.txt\n", { mode: 0o755 });
    w.write({ "a.txt": "new" });
    const { data, text } = await w.ok("git_stage_and_commit", { message: "New" });
    expect(data).toMatchObject({ files: ["a.txt"], changed_files: [{ path: "b.txt" }] });
    expect(text).toContain("Changed 1 file: b.txt");
    await w.ok("undo", { change_id: data.change_id });
    expect(w.read("b.txt")).toBe("b");
    writeFileSync(w.at(".git/hooks/pre-commit"), "#!/bin/sh\n");
    w.write({ "a.txt": "newer" });
    const quiet = await w.ok("git_stage_and_commit", { message: "Newer" });
    expect(quiet.data).toMatchObject({ files: ["a.txt"], change_id: null, changed_files: [] });
  });

  it("keeps an ignored file that code in the command names", async () => {
    const w = repository({ ".gitignore": "*.json\n", "a b.json": "mine", "c.json": "mine" });
    await w.roundTrip(`node -e "require('fs').writeFileSync('a b.json', '')"`);
    await w.roundTrip("node", { stdin: 'require("fs").rmSync("./c.json")' });
  });

  it("says what a restore leaves: a commit, and the folder of a new repository", async () => {
    const w = repository({ "a.txt": "a", "b.txt": "b" });
    await w.ok("checkpoint", { action: "create" });
    await w.run("echo > a.txt; echo > b.txt; git commit -qam New; git init -q inner; echo > inner/c");
    const { text, warnings } = await w.ok("checkpoint", { action: "restore" });
    expect(text).toMatch(/^3 files \(restores turn-1, .*\): .*a.txt/);
    expect(warnings).toEqual([expect.stringMatching(/^Not removed.*inner/), expect.stringContaining("HEAD has moved")]);
  });
});

describe("what cannot be undone", () => {
  it("is named: a large file, an ignored secret, an ignored folder that has gone", async () => {
    const w = repository({ ".gitignore": ".env\ncache\n", "a.txt": "a" });
    const script = "echo >> big; echo > .env; rm -r cache; echo > a.txt";
    w.write({
      big: Buffer.alloc(11 << 20),
      same: Buffer.alloc(11 << 20),
      ".env": "K=1",
      "cache/x": "",
      "go.sh": script,
    });
    const result = await w.run("sh go.sh");
    expect(result.data.not_undoable.sort()).toEqual([".env", "big", "cache"]);
    expect(pathsIn(result)).toEqual(["a.txt"]);
  });

  it("is a new folder past the limit of a change, while the rest is kept", async () => {
    const w = project({ "a.txt": "a" });
    const result = await w.run("echo > a.txt; echo > b.txt; mkdir deps; cd deps; seq 10001 | xargs touch");
    expect(result.data.not_undoable).toEqual(["deps"]);
    expect(pathsIn(result)).toEqual(["a.txt", "b.txt"]);
  });

  it("is everything if the state folder cannot be written, and the command still runs", async () => {
    const w = project({ "a.txt": "a" }, { home: scratch({ snapshots: "in the way" }) });
    const result = await w.run("echo b > a.txt");
    expect(result).toMatchObject({ success: true, data: { change_id: null, not_undoable: ["."] } });
    expect(result.text).toContain("cannot be undone");
    expect(w.read("a.txt")).toBe("b\n");
  });
});

describe("the store", () => {
  it("is made anew if it is damaged", async () => {
    const w = project({ "a.txt": "a" });
    await w.run("touch b");
    const folder = path.join(w.home, "snapshots");
    for (const name of readdirSync(folder)) writeFileSync(path.join(folder, name), "garbage".repeat(1000));
    await w.roundTrip("echo b > a.txt");
  });

  it("holds little of a clean repository, and no old versions", async () => {
    const w = repository(Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`f${at}`, large(`file ${at}`)])));
    const stored = () => sizeOf(path.join(w.home, "snapshots"));
    await w.run("touch f0");
    expect(stored()).toBeLessThan((30 * large("file 0").length) / 10);
    for (let version = 0; version < 10; version++) {
      w.write({ f0: large(`version ${version}`) });
      await w.run("touch f1");
    }
    expect(stored()).toBeLessThan(3 * large("version 0").length);
  });
});

describe("a command that only reads", () => {
  const isTracked = async (command) => {
    const w = project({ "a.txt": "b\na\n" });
    mkdirSync(w.at("src"));
    await w.run(command);
    return existsSync(path.join(w.home, "snapshots"));
  };

  it.each([
    "ls -la && cat a.txt | sort | uniq -c | head -3",
    "cd src; grep -rn a .. 2>/dev/null || true",
    "sed -n '1,2p' a.txt",
    "find . -name '*.txt' -exec wc -l {} +",
    "git status --short; git log -3 2>&1",
    "timeout 5 bash -c 'echo $(pwd)'",
  ])("takes no snapshot: %s", async (command) => expect(await isTracked(command)).toBe(false));

  it.each([
    "cat a.txt > $(echo b c | cut -c1)",
    "sort -ro a.txt a.txt",
    "uniq a.txt b",
    "sed -n 'w b' a.txt",
    "sed -ni p a.txt",
    "find . -fprint b",
    "find . -name a.txt -exec touch {} +",
    "echo $(touch b)",
    "./cat a.txt",
    "PATH=. ls",
    "ls() { touch b; }; ls",
    "env time -o b ls",
    "git diff --output=b",
    "git stash",
    "echo touch b | sh",
  ])("is not taken to be %s", async (command) => expect(await isTracked(command)).toBe(true));
});
