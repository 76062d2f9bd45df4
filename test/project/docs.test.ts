// Runs the manual's examples in a small project, and follows its links.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { BIN, git, PROJECT, scratch, writeFiles } from "../support/workspace";

const PAGES = ["README.md", "AGENTS.md", ...readdirSync(path.join(PROJECT, "docs")).map((name) => `docs/${name}`)];
const read = (page) => readFileSync(path.join(PROJECT, page), "utf8");

/** These install, serve until they are stopped, or need Aider, rad or a model. Their topics' own tests run them. */
const RUN_ELSEWHERE = /^(npm|git clone|uv) |devtools (serve|ai_edit|radicle_)|examples\//m;

const examples = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^```(js|sh)\n(.*?)^```$/gms)]
    .filter(([, language, code]) => language === "js" || !RUN_ELSEWHERE.test(code))
    .map(([, language, code]) => ({ page, language, code, first: code.split("\n")[0] })),
);

function project() {
  const root = scratch({
    "src/greet.ts": 'export const greet = (name: string) => "Hello, " + name;\n',
    "README.md": "# Sample\n",
    ".gitignore": "node_modules\n",
  });
  git(root, "init");
  mkdirSync(path.join(root, "node_modules/.bin"), { recursive: true });
  symlinkSync(PROJECT, path.join(root, "node_modules/devtools-kit"));
  symlinkSync(BIN, path.join(root, "node_modules/.bin/devtools"));
  for (const name of ["ai", "zod"])
    symlinkSync(path.join(PROJECT, "node_modules", name), path.join(root, "node_modules", name));
  return root;
}

it("finds the examples", () => {
  expect(examples.length).toBeGreaterThan(8);
});

it.each(examples)("runs the example in $page that starts: $first", async ({ language, code }) => {
  const root = project();
  const file = `example.${language === "js" ? "mjs" : "sh"}`;
  writeFiles(root, { [file]: code.replaceAll(/~\/project|\/path\/to\/\w+/g, root) });
  const env = { ...process.env, PATH: `${root}/node_modules/.bin:${process.env.PATH}` };
  const running = promisify(execFile)(...(language === "js" ? [process.execPath, [file]] : ["bash", ["-e", file]]), {
    cwd: root,
    env,
  });
  running.child.stdin.end();
  expect((await running).stderr).not.toMatch(/Error/);
});

describe.each(PAGES)("%s", (page) => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

  it("links only to files and headings that exist", () => {
    const prose = read(page)
      .replace(/^```.*?^```/gms, "")
      .replace(/`[^`\n]*`/g, "code");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, file, anchor]) => {
      const target = file ? path.join(path.dirname(page), file) : page;
      return !existsSync(path.join(PROJECT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

it("links every page of the manual from the README", () => {
  expect(PAGES.slice(1).filter((page) => !read("README.md").includes(`(${page}`))).toEqual([]);
});
