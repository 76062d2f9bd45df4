import { copyFileSync } from "node:fs";
import path from "node:path";
import { isFile } from "../../../../../host/paths.js";
import { includedFirst } from "../include-order.js";
import { CANARY, type ServerEntry } from "./entry.js";

const DATABASE = "compile_commands.json";

const databasesIn = (folder: string) => [path.join(folder, DATABASE), path.join(folder, "build", DATABASE)];

export const c: ServerEntry = {
  language: "c",
  extensions: [".c", ".h", ".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx"],
  // Debian's are named after their version.
  programs: ["clangd", "clangd-21", "clangd-20", "clangd-19", "clangd-18"],
  advice: "put clangd on the PATH",
  manifests: [],
  version: ["--version"],
  readsOnce: databasesIn,
  args({ folders: [folder = ""], cache }) {
    const args = ["--use-dirty-headers", "--clang-tidy=false", "--log=error", "--limit-references=0"];
    const database = databasesIn(folder).find(isFile);
    if (!database) return args;
    // It writes its index beside the database.
    copyFileSync(database, path.join(cache, DATABASE));
    return [...args, `--compile-commands-dir=${cache}`];
  },
  languageId: (file) => (file.endsWith(".c") ? "c" : "cpp"),
  knownAs: (file) => path.basename(file),
  openOrder: includedFirst,
  canary: `#error ${CANARY}`,
  hides: ({ code }) => /^(pp_file_not_found|fatal_too_many_errors)$/.test(code),
};
