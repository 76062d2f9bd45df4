import { describe, expect, it } from "vitest";
import { missing, workspace } from "../../../../test/support/workspace.js";

const run = (command, files = {}) => workspace(files, { mode: "full" }).call("shell_exec", { command });

describe("output stands in the order written", () => {
  it.each([
    "echo 1; echo 2 >&2; echo 3; echo 4 >&2; echo 5",
    "echo 1 >&2; echo 2; echo 3; echo 4; echo 5 >/dev/stderr",
    "echo 1; seq 2 4 >&2; echo 5",
    "seq 2; sleep 0.3; echo 3 >&2; sleep 0.3; seq 4 5; :",
  ])("for %s", async (command) => {
    expect((await run(command)).text).toBe("1\n2\n3\n4\n5");
  });

  it.skipIf(missing("python3"))(
    "for a program that takes turns quickly, whose streams stay apart in data",
    async () => {
      const { text, data } = await run(
        `python3 -c 'import sys\nfor n in range(99): print(n, file=sys.stdout if n % 2 else sys.stderr)'`,
      );
      const all = Array.from({ length: 99 }, (_, n) => n);
      expect(text).toBe(all.join("\n"));
      expect(data.stderr).toBe(`${all.filter((n) => n % 2 === 0).join("\n")}\n`);
    },
  );

  it("in a job, to the byte", async () => {
    const { ok } = workspace();
    await ok("shell_exec", { command: "printf a; printf 'b\\nc' >&2; printf 'd\\ne'", background: true });
    expect((await ok("shell_job", { action: "output", timeout: 30_000 })).data.output).toBe("ab\ncd\ne");
  });
});

describe("a command that changes only its own shell", () => {
  const files = { "my dir/a": "", ".venv/bin/activate": "", "build.sh": "" };

  it.each(["cd 'my dir'", "mkdir b && cd b", "export A=1 B=$(pwd)", "A=1;", "source .venv/bin/activate"])(
    "is told that `%s` does not last",
    async (command) => expect((await run(command, files)).warnings.join()).toContain("does not last"),
  );

  it.each(["cd 'my dir' && ls", "cd 'my dir'; ls; cd ..", "A=1 ls", "export | head -1", ". build.sh", "(ls; cd /)"])(
    "is not what `%s` is",
    async (command) => expect(await run(command, files)).toMatchObject({ success: true, warnings: [] }),
  );
});

it.each([
  ["no-such-linter .", ".venv/bin/no-such-linter", ".venv/bin/no-such-linter"],
  ["cd web && no-such-bundler", "web/node_modules/.bin/no-such-bundler", "node_modules/.bin/no-such-bundler"],
  ["python3 -c 'import no_such_module'", "venv/bin/python", "venv/bin/python"],
])("names the project's own program when `%s` fails", async (command, file, named) => {
  expect((await run(command, { [file]: "" })).error.hint).toContain(`\`${named}\``);
});

it("keeps an error that the cut of a long output would hide", async () => {
  expect((await run("seq 50000; echo broke >&2; sleep 0.5; seq 50000")).text).toContain(
    "\n50000\n[all of stderr]\nbroke\n",
  );
});

it("names tty to a command that wants a terminal", async () => {
  expect((await run("stty size")).error.hint).toContain("tty: true");
});

it("says when output is not UTF-8, and only then", async () => {
  const files = { sjis: Buffer.from("93fa967b8cea0a", "hex"), utf8: "日本語 \uFFFD\n" };
  expect((await run("cat sjis", files)).warnings.join()).toContain("not UTF-8");
  expect((await run("cat utf8", files)).warnings).toEqual([]);
});
