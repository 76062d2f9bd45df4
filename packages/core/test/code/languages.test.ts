import { expect, it } from "vitest";
import { Languages } from "../../src/engines/code/languages/backend";

/** A server for Python that may be missing, in front of a parser for Python and Go. */
function setUp(isInstalled) {
  const server = {
    handles: async (path) => isInstalled && path.endsWith(".py"),
    check: async () => ({ level: "types" }),
    rename: async () => ({ rewrites: [] }),
  };
  const parser = {
    handles: (path) => /\.(py|go)$/.test(path),
    check: async () => ({ level: "syntax" }),
    parse: async () => ({ definitions: [] }),
  };
  return { server, parser, languages: new Languages([server, parser]) };
}

it("takes each ability from the first backend that has it", async () => {
  const { server, parser, languages } = setUp(true);
  expect(await languages.for("/a.py")).toMatchObject({
    check: server.check,
    rename: server.rename,
    parse: parser.parse,
  });
  expect(Object.keys(await languages.for("/a.txt"))).toEqual(["warm"]);
});

it("lets the next backend answer for one that is unavailable", async () => {
  const python = await setUp(false).languages.for("/a.py");
  expect(await python.check()).toEqual({ level: "syntax" });
  expect(python.rename).toBeUndefined();
});

it("gives each file of a change to one backend at most", async () => {
  const divided = async (isInstalled, ability) =>
    (await setUp(isInstalled).languages.divide(["/a.py", "/b.go", "/c.txt"], ability)).map(({ files }) => files);
  expect(await divided(true, "check")).toEqual([["/a.py"], ["/b.go"]]);
  expect(await divided(false, "check")).toEqual([[], ["/a.py", "/b.go"]]);
  expect(await divided(true, "parse")).toEqual([[], ["/a.py", "/b.go"]]);
});
