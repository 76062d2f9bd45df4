// The latest rows of each table, kept for bench/write-docs.mjs.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import path from "node:path";
import { CACHE } from "./cache.mjs";

const FOLDER = path.join(CACHE, "results");

export const machine = () =>
  `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;

export function saveTable(name, rows) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path.join(FOLDER, `${name}.json`), JSON.stringify(rows));
}

export const savedTable = (name) => JSON.parse(readFileSync(path.join(FOLDER, `${name}.json`), "utf8"));
