import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { promisify } from "node:util";
import Database from "libsql";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { started } from "../../../../../test/support/doors.js";
import { PROJECT, scratch } from "../../../../../test/support/workspace.js";
import { staticModel } from "./static-model.js";
import { indexed, MODEL, manyFiles, noModel, SHOP } from "./support.js";

const HUB_ID = "test/model";
const WEIGHTS = "onnx/model_quantized.onnx";
const patiently = (check) => vi.waitFor(check, { timeout: 100_000, interval: 200 });

async function listen(handle) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    handle(request.url.replace(`/${HUB_ID}/resolve/main/`, ""), response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

async function hub(handle) {
  const server = await listen(handle);
  vi.stubEnv("HF_ENDPOINT", server.url);
  return server;
}

async function command({ root, home }, model, ...args) {
  const env = { ...process.env, DEVTOOLS_HOME: home, DEVTOOLS_EMBEDDING_MODEL: model };
  const { exited, stdout, stderr } = started([...args, "--root", root, "--json"], { cwd: root, env });
  return { code: await exited, ...JSON.parse(stdout[0]), stderr };
}

beforeEach(() => {
  const environment = { HF_HUB_CACHE: scratch(), HF_HUB_OFFLINE: "", HF_TOKEN: "", no_proxy: "127.0.0.1" };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());

describe("getting the model", () => {
  it("answers by words while the hub refuses, says why, and does not keep asking", async () => {
    const { requests } = await hub((_, response) => response.writeHead(503).end());
    const { search } = indexed(SHOP, { embedding_model: HUB_ID });
    expect((await search("smtp")).text).toContain("being downloaded");
    await patiently(async () => expect((await search("smtp")).text).toContain("HTTP 503"));
    expect((await search("smtp")).data).toMatchObject({ mode: "lexical", results: [{ path: "src/mailer.go" }] });
    expect(requests).toHaveLength(1);
  });

  it("sends the token to the hub, and not on to where it redirects", async () => {
    const store = await listen((_, response) => response.end("{}"));
    const { requests } = await hub((_, response) => response.writeHead(302, { location: store.url }).end());
    vi.stubEnv("HF_TOKEN", "test-token");
    expect((await command(indexed({}), HUB_ID, "index")).code).toBe(0);
    expect(requests.map(({ headers }) => headers.authorization)).toEqual(Array(2).fill("Bearer test-token"));
    expect(store.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
  });

  it("checks a file against the checksum that came with the redirect", async () => {
    const store = await listen((_, response) => response.end("{}"));
    await hub((_, response) => response.writeHead(302, { location: store.url, "x-linked-etag": "0".repeat(64) }).end());
    expect((await command(indexed({}), HUB_ID, "index")).text).toContain("arrived damaged");
  });

  it("downloads through the proxy", async () => {
    const direct = await hub((_, response) => response.end("{}"));
    const proxy = await listen((_, response) => response.end("{}"));
    const environment = { http_proxy: proxy.url, no_proxy: "", NO_PROXY: "", npm_config_no_proxy: "" };
    for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
    expect((await command(indexed({}), HUB_ID, "index")).code).toBe(0);
    expect([proxy.requests.length, direct.requests.length]).toEqual([2, 0]);
  });

  const FAULTS = {
    "has the wrong checksum": (response) => response.setHeader("x-linked-etag", "0".repeat(64)).end("x"),
    "is cut short": (response) => response.setHeader("content-length", 100).write("x", () => response.destroy()),
    "is a sign-in page": (response) => response.setHeader("content-type", "text/html").end("<html>"),
    stalls: (response) => response.write("x"),
  };
  it.each(Object.keys(FAULTS))("keeps nothing of a download that %s", async (fault) => {
    await hub((file, response) => (file === WEIGHTS ? FAULTS[fault](response) : response.end("{}")));
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "2");
    const space = indexed();
    expect(await command(space, HUB_ID, "index")).toMatchObject({ code: 1, error: { code: "unavailable" } });
    expect(readdirSync(space.home, { recursive: true }).join()).not.toContain(".onnx");
  });

  it("leaves the network alone when offline, read-only, limited to domains, or on a one-shot query", async () => {
    const { requests } = await hub((_, response) => response.end());
    for (const options of [{ mode: "read-only" }, { allowed_domains: ["example.com"] }]) {
      const { text } = await indexed(SHOP, { embedding_model: HUB_ID, ...options }).search("smtp");
      expect(text).toContain("the embedding model is not downloaded");
      expect(text).not.toContain("devtools index");
    }
    expect((await command(indexed(), HUB_ID, "codebase_search", "smtp")).text).toContain("devtools index");
    vi.stubEnv("HF_HUB_OFFLINE", "1");
    expect((await command(indexed(), HUB_ID, "index")).text).toContain("HF_HUB_OFFLINE");
    expect(requests).toEqual([]);
  });

  it("lets a program end while a download hangs", async () => {
    await hub(() => {});
    vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "3600");
    const options = { roots: [scratch(SHOP)], home: scratch(), embedding_model: HUB_ID };
    const script = `import { createRegistry } from "devtools-kit";
      console.log((await createRegistry(${JSON.stringify(options)}).call("codebase_search", { query: "smtp" })).text);`;
    const run = promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd: PROJECT });
    expect((await run).stdout).toContain("being downloaded");
  });

  it.each([
    ["lacks", {}],
    ["cannot be run", { "tokenizer.json": "{}", "model.onnx": "rubbish" }],
  ])("answers by words when the model's folder is no good: %s", async (reason, files) => {
    const { data, text } = await indexed(SHOP, { embedding_model: scratch(files) }).search("smtp");
    expect(data).toMatchObject({ mode: "lexical", results: [{ path: "src/mailer.go" }] });
    expect(text).toContain(reason);
  });
});

describe("with a static model", () => {
  const FILES = { "a.js": "// kitten", "b.js": "// lorry", "c.js": "// puppy" };
  const ranking = async ({ search }, query) => {
    const { mode, results } = (await search(query)).data;
    return [mode, results[0].path];
  };

  it.each(["F16", "F32", "F64", "I8"])("finds by meaning from a table of %s", async (dtype) => {
    const space = indexed(FILES, { embedding_model: scratch(staticModel({ dtype })) });
    expect(await ranking(space, "truck")).toEqual(["hybrid", "b.js"]);
    expect(await ranking(space, "cat")).toEqual(["hybrid", "a.js"]);
  });

  it("follows the table's mapping and weights", async () => {
    const weighing = (weights) => indexed(FILES, { embedding_model: scratch(staticModel({ weights })) });
    expect(await ranking(weighing({ truck: 9 }), "cat truck")).toEqual(["hybrid", "b.js"]);
    expect(await ranking(weighing({ cat: 9 }), "cat truck")).toEqual(["hybrid", "a.js"]);
  });

  it("finds nothing by meaning for words that it does not know", async () => {
    const { paths } = indexed({ ...FILES, "d.js": "// zebra" }, { embedding_model: scratch(staticModel()) });
    expect(await paths("zebra")).toEqual(["d.js"]);
  });

  it("downloads the table, and not the ONNX file beside it", async () => {
    const files = { ...staticModel(), "onnx/model.onnx": "rubbish" };
    await hub((file, response) => response.writeHead(files[file] ? 200 : 404).end(files[file]));
    const space = indexed(FILES, { embedding_model: HUB_ID });
    expect((await command(space, HUB_ID, "index")).data).toEqual({ files: 3, embedded: 3, mode: "hybrid" });
    expect(await ranking(space, "truck")).toEqual(["hybrid", "b.js"]);
  });

  it("answers by words, and says why, when the table is cut short", async () => {
    const files = staticModel();
    const cut = { ...files, "model.safetensors": files["model.safetensors"].subarray(0, -1) };
    const { data, text } = await indexed(FILES, { embedding_model: scratch(cut) }).search("lorry");
    expect(data).toMatchObject({ mode: "lexical", results: [{ path: "b.js" }] });
    expect(text).toContain("cut short");
  });

  it("reads again what a release that kept no spellings has indexed, and keeps its vectors", async () => {
    const [space, model] = [indexed(FILES), scratch(staticModel())];
    expect((await command(space, model, "index")).data.embedded).toBe(3);
    const database = new Database(space.database());
    const counted = () => database.prepare("SELECT id FROM files WHERE passages LIKE '%spelt%'").all().length;
    database.exec(`UPDATE files SET passages = replace(passages, '"spelt"', '"other"')`);
    expect(counted()).toBe(0);
    expect((await command(space, model, "index")).data).toEqual({ files: 3, embedded: 0, mode: "hybrid" });
    expect(counted()).toBe(3);
  });

  it("does not take an ONNX model with a bare configuration for one", async () => {
    const files = { "tokenizer.json": "{}", "config.json": "{}", "model.safetensors": "x", "onnx/model.onnx": "x" };
    const { requests } = await hub((file, response) => response.writeHead(files[file] ? 200 : 404).end(files[file]));
    expect((await command(indexed({}), HUB_ID, "index")).code).toBe(0);
    expect(requests.at(-1).url).toMatch(/onnx\/model\.onnx$/);
  });
});

describe.skipIf(noModel)("with the real model", { timeout: 120_000 }, () => {
  it("finds code by meaning with no word in common, also just after an edit", async () => {
    const { search, paths, write } = indexed(SHOP, { embedding_model: MODEL });
    expect(await search("authentication credentials")).toMatchObject({ data: { mode: "hybrid" }, warnings: [] });
    expect((await paths("authentication credentials"))[0]).toBe("src/login.py");
    expect((await paths("shopping basket cost"))[0]).toBe("src/cart.ts");
    write({ "src/z.ts": "// Shrinks a photo to a thumbnail.\n" });
    expect((await paths("resize images"))[0]).toBe("src/z.ts");
  });

  it("lets embedding_weight decide between words and meaning", async () => {
    const { registry } = indexed({ ...SHOP, "src/b.js": "credentials = 1" }, { embedding_model: MODEL });
    const found = async (embedding_weight) => {
      const { data } = await registry
        .session({ embedding_weight })
        .call("codebase_search", { query: "my credentials" });
      return data.results.map((result) => result.path);
    };
    expect(await found(0)).toEqual(["src/b.js"]);
    expect(await found(1)).toContain("src/login.py");
  });

  it("answers by words at first, and by meaning once the background has caught up", async () => {
    const { search } = indexed({ ...SHOP, ...manyFiles(30) }, { embedding_model: MODEL });
    expect((await search("smtp")).text).toContain("being built");
    await patiently(async () => {
      const { mode, results } = (await search("authentication credentials")).data;
      expect([mode, results[0]?.path]).toEqual(["hybrid", "src/login.py"]);
    });
  });

  it("is downloaded once by devtools index, which embeds only what is new", async () => {
    const { requests } = await hub((file, response) => {
      const bytes = readFileSync(path.join(MODEL, file));
      response.setHeader("x-linked-etag", `"${createHash("sha256").update(bytes).digest("hex")}"`).end(bytes);
    });
    const space = indexed();
    expect((await command(space, HUB_ID, "index")).data).toEqual({ files: 3, embedded: 3, mode: "hybrid" });
    space.write({ "new.js": "// something new\n" });
    expect((await command(space, HUB_ID, "index")).data).toEqual({ files: 4, embedded: 1, mode: "hybrid" });
    expect((await command(space, HUB_ID, "codebase_search", "sign in")).data.mode).toBe("hybrid");
    expect(requests).toHaveLength(2);
  });

  it("uses a copy in Hugging Face's own cache", async () => {
    const { requests } = await hub((_, response) => response.writeHead(500).end());
    const copy = (file) => [`models--test--model/snapshots/abc/${file}`, readFileSync(path.join(MODEL, file))];
    const files = Object.fromEntries(["tokenizer.json", WEIGHTS].map(copy));
    vi.stubEnv("HF_HUB_CACHE", scratch({ ...files, "models--test--model/refs/main": "abc" }));
    const { search, home } = indexed(SHOP, { embedding_model: HUB_ID });
    expect((await search("sign in")).data.mode).toBe("hybrid");
    expect([requests, existsSync(path.join(home, "models"))]).toEqual([[], false]);
  });
});
