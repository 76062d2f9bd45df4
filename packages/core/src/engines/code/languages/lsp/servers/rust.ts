import path from "node:path";
import { textOrEmpty } from "../../../../../host/paths.js";
import type { ServerEntry } from "./entry.js";

interface Status {
  quiescent: boolean;
  health: "ok" | "warning" | "error";
  message?: string;
}

/** For symbols and rename. Its own diagnostics miss borrow errors and many type errors, so cargo does the check. */
export const rust: ServerEntry = {
  language: "rust",
  extensions: [".rs"],
  programs: ["rust-analyzer"],
  advice: "put rust-analyzer on the PATH",
  manifests: ["Cargo.toml"],
  // It must match the compiler, so it goes into the toolchain.
  install: () => [{ command: ["rustup", "component", "add", "rust-analyzer", "rust-src"] }],
  version: ["--version"],
  mayBeStub: true,
  isWorkspace: (folder) => /^\[workspace[\].]/m.test(textOrEmpty(path.join(folder, "Cargo.toml"))),
  needsManifest: true,
  watches: ["Cargo.lock"],
  generates: ["Cargo.lock", "target"],
  env: ({ cache }) => ({
    CARGO_TARGET_DIR: path.join(cache, "target"),
    CARGO_NET_OFFLINE: "true",
    RUSTUP_AUTO_INSTALL: "0",
  }),
  options: {
    checkOnSave: false,
    cachePriming: { enable: false },
    hover: { memoryLayout: null, links: { enable: false } },
  },
  async ready(client) {
    const status = () => client.latest<Status>("experimental/serverStatus");
    await client.until(() => status()?.quiescent === true);
    if (status()?.health === "error") throw client.failure(`could not load the project: ${status()?.message}`);
  },
  readsClosedFiles: true,
  keywords: `as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod
    move mut pub ref return self Self static struct super trait true type unsafe use where while`,
};
