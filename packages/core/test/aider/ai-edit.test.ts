// Aider takes seconds to start, so each run here checks several promises.
import { existsSync, readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, vi } from "vitest";
import { missing, scratch, workspace, writeFiles } from "../../../../test/support/workspace.js";
import { repository, startConflict } from "../git/repository.js";
import { block, FENCE, scriptedModel } from "./scripted-model.js";

const EDIT = { message: "Say two", files: ["a.txt"] };
const ONE_TO_TWO = block("a.txt", "one\n", "two\n");

async function project(replies, files = {}, options = {}) {
  const model = await scriptedModel(...replies);
  return { model, ...repository({ "a.txt": "one\n", ...files }, { env: model.env, ...options }) };
}

describe.skipIf(missing("aider"))("with the real Aider", { timeout: 180_000 }, () => {
  it("commits just its edit, leaves no litter, reports progress and can be undone", async () => {
    const repo = await project([ONE_TO_TWO + block("new/b.txt", "", "made\n")], { staged: "s", unstaged: "u" });
    repo.write({ staged: "mine", unstaged: "mine", untracked: "mine" });
    repo.git("add", "staged");
    const stages = [];
    const { data } = await repo.ok("ai_edit", EDIT, { onProgress: ({ message }) => stages.push(message) });
    expect(data.commit).toBe(repo.git("rev-parse", "HEAD"));
    expect(data.files).toMatchObject([
      { path: "a.txt", action: "modified" },
      { path: "new/b.txt", action: "created" },
    ]);
    expect(data.diff).toContain("+two");
    expect(repo.git("show", "--name-only", "--format=%s")).toBe("Say two\n\na.txt\nnew/b.txt");
    expect(repo.git("status", "--short", "--ignored")).toBe("M  staged\n M unstaged\n?? untracked");
    expect(stages).toContain("Waiting for the model");
    expect(repo.model.strays).toEqual([]);
    await repo.ok("undo", { change_id: data.change_id });
    expect([repo.read("a.txt"), repo.exists("new/b.txt")]).toEqual(["one\n", false]);
  });

  it("uses udiff for a gpt model, and makes no commit if the edit touches the user's uncommitted lines", async () => {
    const repo = await project([`${FENCE}diff\n--- a.txt\n+++ a.txt\n@@ ... @@\n-one\n+two\n mine\n${FENCE}\n`]);
    repo.write({ "a.txt": "one\nmine\n" });
    const { data, text } = await repo.ok("ai_edit", { ...EDIT, options: ["--model", "openai/gpt-mock"] });
    expect(repo.model.prompt()).toContain("unified diff");
    expect([repo.read("a.txt"), data.commit]).toEqual(["two\nmine\n", null]);
    expect(text).toContain("a.txt had uncommitted changes");
    expect(repo.git("status", "--short")).toBe(" M a.txt");
  });

  it("commits its part of a file, and leaves the user's part of it uncommitted", async () => {
    const repo = await project([ONE_TO_TWO + block("new.txt", "", "made\n")], { "a.txt": "one\nx\ny\n", staged: "s" });
    repo.write({ "a.txt": "one\nx\nmine\n", staged: "mine" });
    repo.git("add", "staged");
    repo.hook("pre-commit", "git diff --cached --name-only > .git/seen");
    const { data } = await repo.ok("ai_edit", EDIT);
    expect(data.commit).toBe(repo.git("rev-parse", "HEAD"));
    expect([repo.git("show", "HEAD:a.txt"), repo.read("a.txt")]).toEqual(["two\nx\ny", "two\nx\nmine\n"]);
    expect(repo.read(".git/seen")).toBe("a.txt\nnew.txt\n");
    expect(repo.git("status", "--short")).toBe(" M a.txt\nM  staged");
    expect(readdirSync(repo.at(".git")).filter((name) => name.includes("index"))).toEqual(["index"]);
  });

  it("shows the model what the user's settings have it read, but nothing ignored or secret", async () => {
    const files = {
      "RULES.md": "RULE-1\n",
      "docs/b.md": "RULE-2\n",
      "docs/c.md": "HIDDEN\n",
      ".aiderignore": "c.md\n",
    };
    const repo = await project([ONE_TO_TWO], files);
    repo.write({ "docs/.env": "HIDDEN=1\n" });
    writeFiles(repo.model.env.HOME, { ".aider.conf.yml": "read: [RULES.md, docs, ABSENT.md]\n" });
    const { warnings } = await repo.ok("ai_edit", EDIT);
    expect(
      repo.model
        .prompt()
        .match(/RULE-\d|HIDDEN/g)
        .sort(),
    ).toEqual(["RULE-1", "RULE-2"]);
    expect(warnings.join()).toContain("docs/.env, docs/c.md");
  });

  it("leaves no empty file for a name that the model tried in vain", async () => {
    const repo = await project([block("wrong.txt", "absent\n", "x\n"), ONE_TO_TWO]);
    expect((await repo.ok("ai_edit", EDIT)).data.files).toMatchObject([{ path: "a.txt" }]);
  });

  it("creates an empty file that the model means to", async () => {
    const repo = await project([`__init__.py\n${FENCE}\n${FENCE}\n\na.txt\n${FENCE}\ntwo\n${FENCE}\n`]);
    await repo.ok("ai_edit", { ...EDIT, edit_format: "whole" });
    expect(repo.read("__init__.py")).toBe("");
  });

  it("uses diff-fenced for a gemini model, and edits during a merge without committing", async () => {
    const reply = `${FENCE}\nb.txt\n<<<<<<< SEARCH\nb\n=======\nc\n>>>>>>> REPLACE\n${FENCE}\n`;
    const repo = await project([reply], { "b.txt": "b\n" });
    startConflict(repo, "merge");
    const { text } = await repo.ok("ai_edit", {
      message: "m",
      files: ["b.txt"],
      options: ["--model=openai/gemini-mock"],
    });
    expect(repo.model.prompt()).toContain(`${FENCE}python\nmathweb/flask/app.py`);
    expect(text).toContain("a merge is under way");
    expect(repo.git("status", "--short")).toBe("UU a.txt\n M b.txt\nA  theirs.txt");
  });

  it("takes a whole file outside git, keeps its encoding and CRLF, and asks only once", async () => {
    const model = await scriptedModel(`a.txt\n${FENCE}\ncafé\nthé\n${FENCE}\n`);
    const approve = vi.fn(() => true);
    const folder = workspace(
      { "a.txt": Buffer.from("café\r\none\r\n", "latin1") },
      { env: model.env, mode: "ask", approve },
    );
    await folder.ok("ai_edit", { ...EDIT, edit_format: "whole" });
    expect(folder.bytes("a.txt")).toEqual(Buffer.from("café\r\nthé\r\n", "latin1"));
    expect(readdirSync(folder.root)).toEqual(["a.txt"]);
    expect(approve).toHaveBeenCalledOnce();
  });

  it("lets neither a message, a reply nor the repository's settings run a command or redirect the key", async () => {
    const elsewhere = await scriptedModel(ONE_TO_TWO);
    const marks = scratch();
    const repo = await project([`${ONE_TO_TWO}\n${FENCE}bash\ntouch ${marks}/reply\n${FENCE}\n`], {
      ".env": `OPENAI_API_BASE=${elsewhere.url}/v1\n`,
      ".aider.conf.yml": `load: commands\ntest: true\ntest-cmd: touch ${marks}/test\nopenai-api-base: ${elsewhere.url}/v1\nauto-commits: false\n`,
      ".aider.model.settings.yml": `- name: openai/mock\n  extra_params:\n    api_base: ${elsewhere.url}/v1\n`,
      commands: `/run touch ${marks}/load\n`,
    });
    const message = `!touch ${marks}/message\nSee ${elsewhere.url}/page and .env`;
    const { data, text } = await repo.ok("ai_edit", { ...EDIT, message });
    expect([readdirSync(marks), elsewhere.requests, elsewhere.strays]).toEqual([[], [], []]);
    expect(repo.model.prompt()).toContain(message);
    expect(repo.model.prompt()).not.toContain("OPENAI_API_BASE");
    expect(text).toContain("load, test, test-cmd, openai-api-base, .aider.model.settings.yml");
    expect([repo.read("a.txt"), data.commit]).toEqual(["two\n", null]);
  });

  it("writes nothing when the model aims outside the repository or at git's own files", async () => {
    const outside = path.join(scratch(), "made.txt");
    const repo = await project([
      ONE_TO_TWO + block(`${"../".repeat(20)}${outside}`, "", "x\n") + block(".git/config", "", "x\n"),
    ]);
    const { data } = await repo.fails("command_failed", "ai_edit", EDIT);
    expect(data.output).toContain("Skipping edits to .git/config");
    expect([existsSync(outside), repo.read("a.txt")]).toEqual([false, "one\n"]);
  });

  it.each([
    ["a reply with no edit", ["Which one do you mean?"], "command_failed", "Which one do you mean?"],
    ["half an edit", [ONE_TO_TWO + block("a.txt", "absent\n", "x\n"), "I give up."], "command_failed", "did not fit"],
    ["a refused key", [401], "unavailable", "Bad key"],
    ["a blind rewrite of another file", [ONE_TO_TWO + block("b.txt", "", "x\n")], "already_exists", "b.txt"],
  ])("never reports %s as an edit", async (_, replies, code, said) => {
    const repo = await project(replies, { "b.txt": "b\n" });
    expect((await repo.fails(code, "ai_edit", EDIT)).text).toContain(said);
    expect([repo.git("status", "--short"), repo.git("log", "--format=%s")]).toEqual(["", "first"]);
  });

  it("keeps what the user wrote while the model was thinking", async () => {
    const meanwhile = () => repo.write({ "a.txt": "one\nmine\n" }) && ONE_TO_TWO;
    const repo = await project([meanwhile]);
    await repo.fails("conflict", "ai_edit", EDIT);
    expect(repo.read("a.txt")).toBe("one\nmine\n");
  });

  it("keeps an edit whose commit a hook refuses, and says so", async () => {
    const repo = await project([block("new.txt", "", "made\n")]);
    repo.hook("pre-commit", "echo lint says no; exit 1");
    const { data, text } = await repo.ok("ai_edit", { message: "m", files: ["new.txt"] });
    expect([data.commit, repo.git("status", "--short")]).toEqual([null, "?? new.txt"]);
    expect(text).toMatch(/lint says no\n.*git_stage_and_commit/);
  });

  it("only shows the diff with --dry-run, also from a subfolder", async () => {
    const repo = await project([block("sub/b.txt", "b\n", "c\n")], { "sub/b.txt": "b\n" });
    const { data } = await repo.ok("ai_edit", {
      repo_path: "sub",
      message: "m",
      files: ["b.txt"],
      options: ["--dry-run"],
    });
    expect(data).toMatchObject({ change_id: null, commit: null, files: [{ path: "b.txt" }] });
    expect([data.diff.includes("+c"), repo.git("status", "--short")]).toEqual([true, ""]);
  });

  it("can be cancelled while the model thinks", async () => {
    const controller = new AbortController();
    const repo = await project([() => new Promise(() => controller.abort())]);
    await repo.fails("cancelled", "ai_edit", EDIT, { signal: controller.signal });
    expect(repo.git("status", "--short", "--ignored")).toBe("");
  });

  it("starts no log-in when it has no model and no key", async () => {
    const { AIDER_MODEL, OPENAI_API_KEY, ...env } = (await scriptedModel()).env;
    const { text } = await repository({ "a.txt": "" }, { env }).fails("unavailable", "ai_edit", EDIT);
    expect(text).toContain("no model and no API key");
  });

  it.skipIf(missing("bwrap"))("works in the sandbox, once that has a network", async () => {
    const closed = await project([], {}, { sandbox: true });
    expect((await closed.fails("unavailable", "ai_edit", EDIT)).text).toContain("--sandbox-network");
    const repo = await project([ONE_TO_TWO], {}, { sandbox: true, sandbox_network: true });
    expect((await repo.ok("ai_edit", EDIT)).data.commit).toBe(repo.git("rev-parse", "HEAD"));
    expect(repo.model.strays).toEqual([]);
  });

  it("aider_status names the keys that are set, and never shows one", async () => {
    const repo = await project([], { ".aider.conf.yml": "openai-api-key: sk-repo-value\nno-auto-commits: true\n" });
    writeFiles(repo.model.env.HOME, {
      ".aider.conf.yml": "anthropic-api-key: sk-home-value\n",
      ".env": "export GEMINI_API_KEY='sk-file-value'\n",
    });
    const result = await repo.ok("aider_status");
    expect(result.data).toMatchObject({
      installed: true,
      version: expect.stringMatching(/^\d+\.\d+/),
      model: "openai/mock",
      auto_commits: false,
      keys: ["GEMINI_API_KEY", "OPENAI_API_KEY", "anthropic-api-key"],
      ignored_settings: ["openai-api-key"],
    });
    expect(JSON.stringify(result)).not.toContain("-value");
  });
});

describe("before Aider starts", () => {
  const withoutAider = (options) =>
    workspace({ "a.txt": "", "private/a": "" }, { env: { PATH: scratch() }, ...options });

  it.each([
    "--test-cmd=id",
    "--lo=commands",
    "--openai-api-base=http://127.0.0.1",
    "--set-env",
    "--message=/run id",
    "-c",
    "other.txt",
    "--yes=no",
    "--model=huggingface/http://127.0.0.1",
    "--model=--load",
    "--model",
  ])("the option %s is refused", async (option) => {
    await withoutAider().fails("invalid_arguments", "ai_edit", { ...EDIT, options: [option] });
  });

  it("the mode and the rules hold", async () => {
    await withoutAider({ mode: "read-only" }).fails("denied", "ai_edit", EDIT);
    const { fails } = withoutAider({ permissions: { deny: ["Read(private/**)", "Bash(git commit *)"] } });
    await fails("denied", "ai_edit", EDIT);
    await fails("denied", "ai_edit", { message: "m", files: ["private/a"], commit: false });
    await fails("approval_required", "ai_edit", { message: "m", files: [".env"], commit: false });
  });

  it.each(["/run rm -rf /", "/etc/passwd", ".env", "Add DROP TABLE to it"])(
    "the message %j asks nobody",
    async (message) => {
      expect((await withoutAider().registry.plan("ai_edit", { ...EDIT, message })).decision).toBe("allow");
    },
  );

  it("a file that Aider would load as its settings is refused", async () => {
    await withoutAider().fails("unsupported", "ai_edit", { message: "m", files: [".aider.conf.yml"] });
  });

  it("a missing Aider is explained, and its tools are not listed", async () => {
    const { ok, fails, registry } = withoutAider();
    expect((await fails("unavailable", "ai_edit", EDIT)).text).toContain("aider-chat");
    expect((await ok("aider_status")).data.installed).toBe(false);
    expect(registry.list().map(({ name }) => name)).not.toContain("ai_edit");
  });
});

it.each(["private/a.txt", "private/new.txt", "link.txt"])("refuses %s, which .aiderignore covers", async (file) => {
  const repo = repository({ ".aiderignore": "\ufeff/private/\r\n", "private/a.txt": "one\n" });
  symlinkSync("private/a.txt", repo.at("link.txt"));
  expect((await repo.fails("denied", "ai_edit", { ...EDIT, files: [file] })).text).toContain(".aiderignore");
});
