import { execFileSync } from "node:child_process";
import { readdirSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { missing, scratch, workspace } from "../../../../test/support/workspace.js";

/** Each prints its first argument and a line of its input. */
const ECHOES = [
  ["JavaScript", "node", "a.js", 'console.log(process.argv[2], require("fs").readFileSync("/dev/stdin", "utf8"))'],
  [
    "TypeScript",
    "node",
    "a.ts",
    'import fs from "fs"; enum Fd { In }\nconsole.log(process.argv[2], fs.readFileSync(Fd.In, "utf8"))',
  ],
  ["Python", "python3", "a.py", "import sys; print(sys.argv[1], input())"],
  ["Ruby", "ruby", "a.rb", 'puts ARGV[0] + " " + STDIN.read'],
  [
    "Go",
    "go",
    "a.go",
    'package main\nimport "os"\nfunc main() { b := make([]byte, 2); os.Stdin.Read(b); os.Stdout.WriteString(os.Args[1] + " " + string(b)) }',
  ],
  [
    "Rust",
    "rustc",
    "a b.rs",
    'fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!("{} {}", std::env::args().nth(1).unwrap(), s); }',
  ],
  [
    "Java",
    "javac",
    "a.java",
    'public class Main { public static void main(String[] a) { System.out.println(a[0] + " " + new java.util.Scanner(System.in).next()); } }',
  ],
  [
    "C",
    "cc",
    "-a.c",
    '#include <stdio.h>\nint main(int n, char **a) { char s[9]; scanf("%8s", s); printf("%s %s", a[1], s); }',
  ],
  [
    "C++",
    "c++",
    "a.cpp",
    '#include <cstdio>\nint main(int, char **a) { auto s = new char[9]; std::scanf("%8s", s); std::printf("%s %s", a[1], s); }',
  ],
  ["PHP", "php", "a.php", '<?php echo $argv[1], " ", fgets(STDIN);'],
  ["Bash", "bash", "it's $x.sh", 'read line; echo "$1 $line"'],
  ["Perl", "perl", "a.pl", 'print "$ARGV[0] ", <STDIN>;'],
  ["Lua", "lua5.4", "a.lua", 'print(arg[1] .. " " .. io.read())'],
];

const printed = async ({ ok }, file, more) =>
  (await ok("file_run", { path: file, timeout: 55_000, ...more })).data.stdout.trim();

describe.each(ECHOES)("%s", (language, program, file, source) => {
  it.skipIf(missing(program))("gets its arguments and input, and leaves nothing behind", async () => {
    const { ok, root } = workspace({ [file]: source }, { mode: "full" });
    const { data } = await ok("file_run", { path: file, args: ["-x $(y) 'z'"], stdin: "in", timeout: 55_000 });
    expect([data.language, data.stdout.trim(), readdirSync(root)]).toEqual([language, "-x $(y) 'z' in", [file]]);
  });
});

it("runs Swift where it is installed, and says how to get it elsewhere", async () => {
  const { text } = await workspace({ "a.swift": "print(6 * 7)" }).call("file_run", {
    path: "a.swift",
    timeout: 55_000,
  });
  expect(text).toMatch(missing("swift") ? /unavailable.*Install Swift/s : /^42/);
});

describe("TypeScript, with nothing on the PATH", () => {
  const files = {
    "lib.ts": "export default 40 as number;",
    "node_modules/two/index.js": "exports.two = 2;",
    "plain.ts": 'import n from "./lib"; import { two } from "two"; console.log(n + two);',
    "awaits.ts": 'import n from "./lib.js"; import { two } from "two"; console.log(await Promise.resolve(n + two));',
    "old.cts": 'const { two }: { two: number } = require("two"); console.log(40 + two);',
  };

  it.each(["commonjs", "module", undefined])("imports siblings and packages in a package of type %s", async (type) => {
    const space = workspace(
      { ...files, ...(type && { "package.json": JSON.stringify({ type }) }) },
      { env: { PATH: "" } },
    );
    for (const file of ["plain.ts", "awaits.ts", "old.cts"]) expect(await printed(space, file)).toBe("42");
  });
});

describe("a build", () => {
  const c = {
    "main.c": '#include <stdio.h>\n#include "my lib/util.h"\nint main() { printf("%d", BASE + extra()); }',
    "my lib/util.h": "#define BASE 10\nint extra(void);",
    "my lib/util.c": "int extra(void) { return 1; }",
    "older.h": "#define BASE 20\nint extra(void);",
  };

  it.skipIf(missing("cc"))("is used again until a header or a sibling changes", async () => {
    const home = scratch();
    const space = workspace(c, { home });
    const builds = () =>
      readdirSync(path.join(home, "builds")).map((name) => statSync(path.join(home, "builds", name, "program")).ino);
    await space.ok("shell_exec", { command: "sleep 0.05" });
    expect(await printed(space, "main.c")).toBe("11");
    const first = builds();
    expect([await printed(space, "main.c"), builds()]).toEqual(["11", first]);
    renameSync(space.at("older.h"), space.at("my lib/util.h"));
    expect(await printed(space, "main.c")).toBe("21");
    space.write({ "my lib/util.c": "int extra(void) { return 2; }" });
    expect(await Promise.all([printed(space, "main.c"), printed(space, "main.c")])).toEqual(["22", "22"]);
    rmSync(space.at("my lib/util.h"));
    expect((await space.fails("command_failed", "file_run", { path: "main.c" })).text).toContain("main.c:2");
  });

  for (const [program, main, mainSource, sibling, siblingSource] of [
    ["rustc", "main.rs", 'mod n; fn main() { print!("{}", n::N); }', "n.rs", "pub const N: u8 = %;"],
    [
      "go",
      "main.go",
      'package main\nimport "os"\nfunc main() { os.Stdout.WriteString(n) }',
      "n.go",
      'package main\nconst n = "%"',
    ],
    [
      "javac",
      "src/p/Main.java",
      "package p; class Main { public static void main(String[] a) { System.out.print(N.N); } }",
      "src/p/N.java",
      "package p; class N { static final int N = %; }",
    ],
    ["python3", "main.py", "import n; print(n.N)", "n.py", "N = %"],
  ]) {
    it.skipIf(missing(program))(`of ${main} follows ${sibling}, and leaves no litter`, async () => {
      const space = workspace({ [main]: mainSource });
      for (const value of ["1", "2"]) {
        space.write({ [sibling]: siblingSource.replace("%", value) });
        expect(await printed(space, main)).toBe(value);
      }
      expect(readdirSync(path.dirname(space.at(main)))).toHaveLength(2);
    });
  }
});

it("goes by the shebang, with its flags", async () => {
  const space = workspace({ tool: "#!/usr/bin/env node\nconsole.log(1)", strict: "#!/bin/sh -e\nfalse\necho on" });
  expect(await printed(space, "tool")).toBe("1");
  await space.fails("command_failed", "file_run", { path: "strict" });
});

it("says why a file cannot be run", async () => {
  const files = { "a.rb": "", "a.txt": "", "dos.sh": "ls\r\n", "wide.py": Buffer.from("\ufeffprint(1)", "utf16le") };
  const { fails } = workspace(files, { env: { PATH: "" } });
  expect((await fails("unavailable", "file_run", { path: "a.rb" })).error.hint).toContain("Install Ruby");
  expect((await fails("unsupported", "file_run", { path: "dos.sh" })).text).toContain("CRLF");
  expect((await fails("unsupported", "file_run", { path: "wide.py" })).text).toContain("UTF-16");
  await fails("unsupported", "file_run", { path: "a.txt" });
  await fails("not_found", "file_run", { path: "b.rb" });
  await fails("invalid_arguments", "file_run", { path: "." });
});

it("asks before running a file outside the roots, but not one inside", async () => {
  const { registry } = workspace({ "a.c": "", "a.ts": "" });
  const decision = async (file) => (await registry.plan("file_run", { path: file })).decision;
  const outside = path.join(scratch({ "a.js": "" }), "a.js");
  expect(await Promise.all([outside, "a.c", "a.ts"].map(decision))).toEqual(["ask", "allow", "allow"]);
});

it.skipIf(missing("python3")).each([".venv", "env"])(
  "runs Python from the project's %s, as run_tests does",
  async (name) => {
    const { ok, at } = workspace({ "src/a.py": "import sys; print(sys.prefix)", ".env": "A=1\n" });
    execFileSync("python3", ["-m", "venv", "--without-pip", at(name)]);
    expect((await ok("file_run", { path: "src/a.py" })).data.stdout.trim()).toBe(at(name));
  },
);
