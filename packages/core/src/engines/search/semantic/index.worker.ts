import { messageOf, systemCode, ToolError } from "../../../contract/errors.js";
import { serveWorker } from "../../../host/worker.js";
import { type IndexAddress, identityOf, isDamage, openDatabase } from "./database.js";
import { FolderIndex } from "./folder-index.js";

const MAX_OPEN = 8;

export interface IndexCall {
  address: IndexAddress;
  method: keyof FolderIndex;
  args: unknown[];
}

/** The least recently used comes first. */
const opened = new Map<string, { index: FolderIndex; identity?: number }>();

async function open(address: IndexAddress, damaged?: number): Promise<FolderIndex> {
  let entry = opened.get(address.root);
  opened.delete(address.root);
  if (!entry || damaged !== undefined || entry.identity !== identityOf(address)) {
    entry?.index.close();
    const index = new FolderIndex(address.root, await openDatabase(address, damaged));
    entry = { index, identity: identityOf(address) };
  }
  opened.set(address.root, entry);
  for (const [root, { index }] of [...opened].slice(0, -MAX_OPEN)) {
    index.close();
    opened.delete(root);
  }
  return entry.index;
}

const methods = {
  /** Gives undefined if the index was found damaged. It is empty then, and the caller starts again. */
  async use({ address, method, args }: IndexCall): Promise<{ value: unknown } | undefined> {
    try {
      const index = await open(address);
      return { value: await Reflect.apply(index[method], index, args) };
    } catch (error) {
      if (!isDamage(error)) throw toToolError(error, address);
      await open(address, opened.get(address.root)?.identity ?? identityOf(address));
      return undefined;
    }
  },
  close(): void {
    for (const { index } of opened.values()) index.close();
    opened.clear();
  },
};

function toToolError(error: unknown, { home }: IndexAddress): unknown {
  if (systemCode(error) === undefined) return error;
  const hint = "Use grep_search, and ask the user to make room there or to set DEVTOOLS_HOME.";
  return new ToolError("io_error", `The index in ${home} cannot be used: ${messageOf(error)}.`, hint);
}

export type IndexMethods = typeof methods;

serveWorker(methods);
