import { describe, expect, it } from "vitest";
import { connected, eventually, STATELESS, textOf } from "../../../test/support/doors.js";

const PAIRINGS = ["stdio", "http", "sse"].flatMap((over) =>
  ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", STATELESS]
    .filter((revision) => over !== "sse" || revision !== STATELESS)
    .map((revision) => [over, revision]),
);

describe.each(PAIRINGS)("over %s at revision %s", (over, revision) => {
  it("lists, edits, fails, asks, reports progress, sends images and cancels", async () => {
    const answer = () => ({ action: "accept", content: { answer: "once" } });
    const files = { "a.txt": "één\n", ".env": "KEY=1\n" };
    const { client, call, questions, root, read, exists } = await connected(over, revision, files, { answer });
    expect(client.getInstructions()).toContain(root);
    const { tools } = await client.listTools();
    const annotationsOf = (name) => tools.find((tool) => tool.name === name).annotations;
    expect(annotationsOf("file_read")).toEqual({ readOnlyHint: true, openWorldHint: false });
    expect(annotationsOf("probe_wait")).toEqual({ readOnlyHint: false });

    expect(textOf(await call("file_read", { path: "a.txt", limit: "5" }))).toContain("één");
    await call("file_write", { path: "a.txt", content: "twee 語\n" });
    expect(read("a.txt")).toBe("twee 語\n");

    const bad = await call("file_read");
    expect(bad.isError).toBe(true);
    expect(textOf(bad)).toMatch(/invalid_arguments.*path.*Hint/s);
    await expect(call("file_raed", {})).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining("file_read"),
    });

    expect(textOf(await call("file_read", { path: ".env" }))).toContain("KEY=1");
    expect(questions).toHaveLength(1);

    const figures = [];
    await call("probe_progress", {}, { onprogress: ({ progress }) => figures.push(progress) });
    expect(figures).toEqual([1, 1.001, 3, 3.001].slice(0, Math.max(1, figures.length)));

    expect((await call("probe_noise", {})).content).toEqual([
      { type: "text", text: "quiet\nWarning: Careful." },
      { type: "image", mimeType: "image/png", data: "aGk=" },
    ]);

    const controller = new AbortController();
    const waiting = call("probe_wait", {}, { signal: controller.signal });
    await eventually(() => expect(exists("waiting")).toBe(true));
    controller.abort();
    await expect(waiting).rejects.toThrow();
    await eventually(() => expect(exists("cancelled")).toBe(true));
  });
});
