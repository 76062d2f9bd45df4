import { rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { customTool } from "../../../../test/support/tools";
import { scratch, workspace } from "../../../../test/support/workspace";

/** Judges single effects, through a tool that declares whatever it is told to. */
function judged(options = {}, files = {}) {
  const w = workspace(files, options);
  let effect = {};
  w.registry.register(customTool({ effects: () => [effect] }));
  const decide = async (given) => {
    effect = given;
    return (await w.registry.plan("custom")).decision;
  };
  return { ...w, decide, reading: (path) => decide({ kind: "read", path }) };
}

it.each(["NFC", "NFD"])("matches a rule in %s to a name whose accent is stored either way", async (form) => {
  const { reading } = judged({ permissions: { deny: ["Read(privé/**)".normalize(form)] } });
  for (const stored of ["NFC", "NFD"]) expect(await reading("privé/a".normalize(stored))).toBe("deny");
});

it.each([
  [{ kind: "read", path: "a" }, "allow allow allow allow"],
  [{ kind: "write", path: "a" }, "deny ask allow allow"],
  [{ kind: "run", command: "ls" }, "deny ask allow allow"],
  [{ kind: "network", url: "https://example.com" }, "ask ask allow allow"],
  [{ kind: "delete", path: "a" }, "deny ask ask allow"],
  [{ kind: "run", command: "git reset --hard" }, "deny ask ask allow"],
  [{ kind: "read", path: "../a" }, "ask ask ask allow"],
  [{ kind: "read", path: "app/.env.local" }, "ask ask ask allow"],
  [{ kind: "network", url: "http://localhost", private: true }, "ask ask ask allow"],
  [{ kind: "write", path: "../a" }, "deny ask ask allow"],
  [{ kind: "write", path: ".git/config" }, "deny ask ask allow"],
  [{ kind: "write", path: ".devtools.json" }, "deny ask ask allow"],
])("decides %j in the four modes as: %s", async (effect, wanted) => {
  const decisions = [];
  for (const mode of ["read-only", "ask", "workspace", "full"]) decisions.push(await judged({ mode }).decide(effect));
  expect(decisions.join(" ")).toBe(wanted);
});

it("counts a tool that declares no effects as running a command", async () => {
  const w = workspace({}, { mode: "read-only" });
  w.registry.register(customTool({ effects: undefined }));
  await w.fails("denied", "custom");
});

it("tells secrets from their look-alikes", async () => {
  const { reading } = judged();
  for (const name of [".env", ".env.production", "id_rsa", "keys/id_ed25519", "server.key", "tls/privkey.pem"])
    expect(await reading(name), name).toBe("ask");
  for (const name of [".env.example", ".env.local.sample", "env.ts", "id_rsa.pub", "cert.pem", ".envrc"])
    expect(await reading(name), name).toBe("allow");
});

describe("a path is judged where it really is", () => {
  it("allows both spellings of a root that is a symlink", async () => {
    const real = scratch({ "a.txt": "a" });
    const link = path.join(scratch(), "link");
    symlinkSync(real, link);
    const w = workspace({}, { roots: [link] });
    for (const root of [real, link]) {
      expect((await w.ok("file_write", { path: path.join(root, "a.txt"), content: root })).data.files[0].path).toBe(
        "a.txt",
      );
    }
  });

  it("asks through a link that leads outside, dangling or not, and names the real place", async () => {
    const outside = scratch({ a: "a" });
    const w = judged({}, { ".env": "" });
    symlinkSync(outside, w.at("lib"));
    symlinkSync(path.join(outside, "new"), w.at("dangling"));
    symlinkSync(".env", w.at("notes.txt"));
    expect((await w.fails("approval_required", "file_read", { path: "lib/a" })).text).toContain(
      path.join(outside, "a"),
    );
    for (const path of ["lib/new/deep", "dangling"])
      await w.fails("approval_required", "file_write", { path, content: "" });
    expect(await w.reading("notes.txt")).toBe("ask");
  });

  it("does not take a neighbour with the same prefix, or repo_path, for a root", async () => {
    const w = judged();
    expect(await w.reading(`${w.root}-other/a`)).toBe("ask");
    const repo_path = scratch({ a: "a" });
    await w.fails("approval_required", "file_read", { path: "a", repo_path });
    await w.fails("approval_required", "shell_exec", { command: "true", repo_path });
  });

  it("names a working folder that has gone, and works once it is back", async () => {
    const w = workspace();
    rmSync(w.root, { recursive: true });
    expect((await w.fails("not_found", "shell_exec", { command: "echo ok" })).text).toContain(w.root);
    w.write({ a: "" });
    await w.ok("shell_exec", { command: "echo ok" });
  });
});

describe("rules", () => {
  it("put deny before ask before allow", async () => {
    const { reading } = judged({ permissions: { allow: ["Read(**)"], ask: ["Read(a/**)"], deny: ["Read(a/b/**)"] } });
    expect([await reading("a/b/c"), await reading("a/c"), await reading("c")]).toEqual(["deny", "ask", "allow"]);
  });

  it.each([
    ["private/**", ["private", "private/.a/b"], ["src/private/a", "privateer"]],
    ["private/", ["private/a", "src/private/a"], ["private.ts"]],
    ["*.pdf", ["a.pdf", "docs/a.pdf"], ["a.pdf.txt"]],
    ["/docs/*.md", ["docs/a.md"], ["src/docs/a.md"]],
    ["./docs", ["docs/a.md"], ["src/docs/a.md"]],
    ["app/(shop)/[id]/**", ["app/(shop)/[id]/page.tsx"], ["app/shop/[id]/page.tsx"]],
  ])("read the glob %s as .gitignore would", async (glob, hit, spared) => {
    const { reading } = judged({ permissions: { deny: [`Read(${glob})`] } });
    for (const name of hit) expect(await reading(name), name).toBe("deny");
    for (const name of spared) expect(await reading(name), name).toBe("allow");
  });

  it("allow a secret or an outside path only by a pattern", async () => {
    const outside = scratch();
    const bare = judged({ permissions: { allow: ["Read", "custom"] } });
    expect([await bare.reading(".env"), await bare.reading(`${outside}/a`)]).toEqual(["ask", "ask"]);
    const named = judged({ permissions: { allow: ["Read(.env)", `Read(${outside}/**)`] } });
    expect([await named.reading(".env"), await named.reading(`${outside}/a`), await named.reading("../.env")]).toEqual([
      "allow",
      "allow",
      "ask",
    ]);
  });

  it("lift nothing in mode read-only", async () => {
    const w = workspace({}, { mode: "read-only", permissions: { allow: ["Edit(**)", "file_write"] } });
    await w.fails("denied", "file_write", { path: "a", content: "" });
  });

  it("hold for a tool under any of its names, and for one with no effects", async () => {
    const w = workspace({ a: "a" }, { permissions: { deny: ["file_read", "system_info"] } });
    for (const name of ["file_read", "read", "git_read_file"]) await w.fails("denied", name, { file_path: "a" });
    await w.fails("denied", "system_info");
  });

  it("match a domain with its subdomains, and no other", async () => {
    const { decide } = judged({
      allowed_domains: ["example.com"],
      permissions: { deny: ["WebFetch(domain:ads.example.com)"] },
    });
    const hosts = ["example.com", "Docs.Example.com.", "x.ads.example.com", "notexample.com", "example.com@evil.test"];
    const decisions = [];
    for (const host of hosts) decisions.push(await decide({ kind: "network", url: `https://${host}/` }));
    expect(decisions).toEqual(["allow", "allow", "deny", "deny", "deny"]);
  });

  it("keep every tool from the state folder and the user's settings, in any mode", async () => {
    const root = scratch({ "state/token": "secret", "settings.json": "{}" });
    const w = workspace(root, {
      mode: "full",
      home: path.join(root, "state"),
      config: path.join(root, "settings.json"),
    });
    await w.fails("denied", "file_read", { path: "state/token" });
    await w.fails("denied", "file_write", { path: "settings.json", content: "" });
    expect((await w.ok("grep_search", { pattern: "secret" })).data.matches).toEqual([]);
  });
});

describe(".devtools.json", () => {
  it("tightens, at once", async () => {
    const w = judged();
    w.write({ ".devtools.json": '{"mode": "ask", "permissions": {"deny": ["Read(private/**)"]}}' });
    expect([await w.decide({ kind: "write", path: "a" }), await w.reading("private/a")]).toEqual(["ask", "deny"]);
    expect((await w.ok("system_info")).text).toContain(`deny Read(private/**) (${w.at(".devtools.json")})`);
  });

  it("grants nothing", async () => {
    const grasping = {
      mode: "full",
      roots: ["/"],
      permissions: { allow: ["Read(.env)"] },
      env: { PATH: "." },
      model_url: "http://x",
    };
    const w = judged({}, { ".devtools.json": JSON.stringify(grasping) });
    expect([await w.reading(".env"), await w.reading("../a")]).toEqual(["ask", "ask"]);
    const { data } = await w.ok("system_info");
    expect(data).toMatchObject({ mode: "workspace", roots: [w.root], rules: [] });
    expect(Object.keys(data.settings)).not.toContain("env");
  });

  it("stops the start when broken, and every call when it breaks later", async () => {
    expect(() => workspace({ ".devtools.json": '{"mode": "ask",}' })).toThrow(/\.devtools\.json:1:16/);
    const w = workspace({ a: "a" });
    w.write({ ".devtools.json": "{" });
    await w.fails("invalid_arguments", "file_read", { path: "a" });
  });

  it("still holds when a remote client narrows the roots", async () => {
    const w = workspace({
      ".devtools.json": '{"permissions": {"deny": ["Read(app/private/**)"]}}',
      "app/private/a": "",
    });
    const session = w.registry.session();
    session.useClientRoots([w.at("app")], "remote");
    expect((await session.call("file_read", { path: "private/a" })).error.code).toBe("denied");
  });
});
