// Runs the manual's examples in a small project, and follows its links.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BIN, git, PROJECT, scratch, writeFiles } from "../support/workspace";

const PAGES = [
  "README.md",
  "AGENTS.md",
  ...readdirSync(path.join(PROJECT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(path.join(PROJECT, page), "utf8");

/** These install, or need Aider, rad, a model or a browser. Their topics' own tests run them. */
const RUN_ELSEWHERE = /^(npm|git clone|uv) |devtools (ai_edit|radicle_|ui\b)|examples\//m;
const SERVES = /^devtools serve/m;

const examples = [...PAGES, "skills/devtools/SKILL.md"].flatMap((page) =>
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

/** Starts an example in a project and a home folder of its own. */
function start({ language, code }, variables = {}) {
  const root = project();
  const file = `example.${language === "js" ? "mjs" : "sh"}`;
  writeFiles(root, { [file]: code.replaceAll(/~\/project|\/path\/to\/\w+/g, root) });
  const env = { ...process.env, ...variables, HOME: scratch(), PATH: `${root}/node_modules/.bin:${process.env.PATH}` };
  const command = language === "js" ? [process.execPath, [file]] : ["bash", ["-e", file]];
  const child = spawn(...command, { cwd: root, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (printed[stream] += chunk));
  // A server holds the pipes open, also after the shell that started it has gone.
  let isOver = false;
  const closed = once(child, "close").finally(() => (isOver = true));
  const stop = () => {
    if (!isOver) process.kill(-child.pid, "SIGTERM");
    return closed;
  };
  onTestFinished(stop);
  return { printed, exited: once(child, "exit"), closed, stop };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

it.each(examples.filter(({ code }) => !SERVES.test(code)))(
  "runs the example in $page that starts: $first",
  async (example) => {
    const { printed, closed } = start(example);
    expect(await closed, printed.stderr).toEqual([0, null]);
    expect(printed.stderr).not.toMatch(/Error/);
  },
);

it.each(examples.filter(({ code }) => SERVES.test(code)))(
  "serves as in the example in $page that starts: $first",
  async ({ language, code }) => {
    // Never the default port, where a server of the developer's own may be listening.
    const port = await freePort();
    const moved = code.replaceAll("1337", port).replace(/^devtools serve(?!.* -p )/m, `$& --port ${port}`);
    const { printed, exited, stop } = start({ language, code: moved }, { NO_PROXY: "*", no_proxy: "*" });
    await vi.waitFor(() => expect(printed.stderr).toContain(`Listening on http://127.0.0.1:${port}`), 20_000);
    expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
    const makesACall = code.includes("/v1/tools/");
    if (makesACall) expect(await exited, printed.stderr).toEqual([0, null]);
    await stop();
    expect(printed.stdout.includes('"success":true')).toBe(makesACall);
    expect(printed.stderr).not.toMatch(/Error|"level":"(warn|error)"/);
  },
);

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
