import { describe, expect, it, vi } from "vitest";
import { atTerminal, cli } from "../../../test/support/cli";
import { notLinux } from "../../../test/support/systems.js";
import { missing, workspace } from "../../../test/support/workspace";

const project = () => workspace({ "a.txt": "one\ntwo\nthree\n" });

describe("arguments", () => {
  it.each([
    [["file_read", "a.txt", "2", "1"]],
    [["--max-output", "900", "file_read", "--path=a.txt", "--offset", "2", "--limit", "1"]],
    [["file_read", "--offset", "2", "--file_path", "a.txt", "1"]],
    [["file_read", "--args", '{"path":"a.txt","offset":2}', "--limit", "1"]],
    [["call", "file_read", '{"path":"a.txt","offset":2,"limit":1}']],
    [["file_read", "--json", '{"filePath":"a.txt","offset":"2","limit":1}']],
    [["file_read", "--args", "-"], '\ufeff{"path":"a.txt","offset":2,"limit":1}\r\n'],
  ])("reads line 2 with %j", async (args, input) => {
    const { result } = await cli(project().root, [...args, "--json"], { input });
    expect(result.data.content.trim()).toBe("two");
  });

  it.each(["--yes", "--root", "- item", "--- a/x", '{"path": 1}', ""])(
    "keeps the value %j as text",
    async (content) => {
      const w = project();
      await cli(w.root, ["file_write", "--content", content, "b.txt", "--check", "off"]);
      expect(w.read("b.txt")).toBe(content);
    },
  );

  it("sees a setting that follows a switch", async () => {
    const { result } = await cli(project().root, [
      "file_edit",
      "a.txt",
      "one",
      "1",
      "--replace-all",
      "--mode",
      "read-only",
      "--json",
    ]);
    expect(result.error.code).toBe("denied");
  });

  it("takes exact bytes from a file and from standard input", async () => {
    const w = workspace({ "a.txt": "one\ntwo\n", "old.txt": "one\n" });
    await cli(w.root, ["file_edit", "a.txt", "--old-string-file", "old.txt", "--new_string_file", "-"], {
      input: " $1\\n\n\n",
    });
    expect(w.read("a.txt")).toBe(" $1\\n\n\ntwo\n");
  });

  it("tells a tool's own args from --args", async () => {
    const w = workspace({ "show.js": "console.log(process.argv.slice(2).join('|'))" });
    for (const args of [
      ["show.js", "a", "b c"],
      ["show.js", "--args", "a", "--args", "b c"],
      ["--args", '{"path":"show.js","args":["a","b c"]}'],
    ]) {
      expect((await cli(w.root, ["file_run", ...args, "--json"])).result.data.stdout.trim()).toBe("a|b c");
    }
  });
});

describe("failures", () => {
  it.each([
    [["file_read", "b.txt"], 1, /not_found.*Did you mean a\.txt/s],
    [["shell_exec", "exit 7"], 1, /command_failed/],
    [["file_read"], 2, /path is required/],
    [["file_write", "a.txt", "", "--dryrun"], 2, /no flag --dryrun.*Did you mean --dry-run/s],
    [["system_info", "file_read", "extra"], 2, /no place for "extra"/],
    [["file_read", "--path"], 2, /--path needs a value/],
    [["call", "file_read", "{path}"], 2, /not JSON/],
    [["file_raed"], 2, /Did you mean file_read/],
    [["serv"], 2, /Did you mean serve/],
    [["file_delete", "a.txt"], 3, /devtools approve \w+/],
  ])("%j exits with %i, and says why on standard error", async (args, code, wording) => {
    expect(await cli(project().root, args)).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(wording) });
  });

  it("are one JSON object on standard output with --json, usage errors too", async () => {
    const run = await cli(project().root, ["file_read", "--nope", "--json"]);
    expect(run).toMatchObject({
      code: 2,
      stderr: "",
      result: { success: false, error: { code: "invalid_arguments" } },
    });
  });

  it("include input over 16 MB", async () => {
    const { result } = await cli(project().root, ["file_write", "--args", "-", "--json"], {
      input: " ".repeat(17 << 20),
    });
    expect(result.error.code).toBe("too_large");
  });
});

it("approves with --yes", async () => {
  const w = project();
  expect((await cli(w.root, ["file_delete", "a.txt", "--yes"])).code).toBe(0);
  expect(w.exists("a.txt")).toBe(false);
});

it("prints help with no arguments, and a tool's flags, guide and example on request", async () => {
  const { root } = project();
  expect(await cli(root, [])).toMatchObject({ code: 0, stdout: expect.stringMatching(/Usage.*file_edit.*--mode/s) });
  const help = await cli(root, ["help", "file_edit"]);
  expect(help.stdout).toMatch(/--old-string.*Guide.*devtools call file_edit/s);
  expect((await cli(root, ["file_edit", "--help"])).stdout).toBe(help.stdout);
  expect((await cli(root, ["serve", "-h"])).stdout).toContain("--allow-origin");
  expect((await cli(root, ["list", "--json"])).result.tools).toEqual(workspace(root).registry.list());
});

it("keeps progress to standard error, in plain lines, off a terminal", async () => {
  const run = await cli(project().root, ["shell_exec", "echo started; sleep 4.5", "--json"]);
  expect(run.result.success).toBe(true);
  expect(run.stderr).toMatch(/^[ -~…]+\n$/);
});

it.skipIf(notLinux || missing("script"))(
  "colours a reply at a terminal only, and exits with 130 on Ctrl-C",
  async () => {
    const w = project();
    expect((await cli(w.root, ["file_edit", "a.txt", "one", "1"])).stdout).not.toContain("\x1b");
    const edit = atTerminal(w.root, ["file_edit", "a.txt", "two", "2"]);
    await edit.exit;
    expect(edit.screen).toContain("\x1b[32m+2");

    const slow = atTerminal(w.root, ["shell_exec", "sleep 25"]);
    await vi.waitFor(() => expect(slow.screen).toContain("\x1b[K"), 20_000);
    slow.type("\x03");
    expect(await slow.exit).toBe(130);
  },
);

it("takes a flag's value as text, even where it spells --version or --help", async () => {
  const { root, read } = project();
  await cli(root, ["file_edit", "a.txt", "--replace-all", "--old-string", "one", "--new-string", "--version"]);
  await cli(root, ["file_edit", "a.txt", "--new-string", "1", "--replace-all", "--old-string", "--version"]);
  await cli(root, ["file_edit", "a.txt", "--old-string", "two", "--replace-all", "--new-string", "--help"]);
  expect(read("a.txt")).toBe("1\n--help\nthree\n");
});

it("never takes an argument for the tool when a switch comes before the tool's name", async () => {
  const { code, stderr } = await cli(project().root, ["--dry-run", "file_delete", "undo"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("Write devtools file_delete first")]);
});

it.each([["doctor"], ["approve"], ["setup", "cursor"]])("prints a whole result for %s --json", async (...words) => {
  const { result } = await cli(project().root, [...words, "--json"]);
  // setup names the secrets that this machine's environment happens to hold.
  const warnings = words[0] === "setup" ? expect.any(Array) : [];
  expect(result).toEqual({ success: true, data: expect.any(Object), text: expect.any(String), warnings });
});

it("refuses a value that is given both directly and by a file, in either order", async () => {
  const { root, read } = project();
  const [direct, byFile] = [
    ["--content", "x"],
    ["--content-file", "a.txt"],
  ];
  for (const flags of [
    [...direct, ...byFile],
    [...byFile, ...direct],
  ]) {
    expect((await cli(root, ["file_write", "a.txt", ...flags])).stderr).toContain("are both given");
  }
  expect(read("a.txt")).toBe("one\ntwo\nthree\n");
});
