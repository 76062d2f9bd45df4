import type { Registry } from "@devtools-kit/core";
import { loadConsole, stoppingError, type WorkspaceConsole } from "@devtools-kit/core/doors";

export interface LazyConsole {
  get(): Promise<WorkspaceConsole>;
  close(): Promise<void>;
}

/** The registry's console, which is loaded and made only when a route asks for it. */
export function lazyConsole(registry: Registry): LazyConsole {
  let made: WorkspaceConsole | undefined;
  let isClosed = false;
  return {
    async get() {
      const { createConsole } = await loadConsole();
      if (isClosed) throw stoppingError();
      made ??= createConsole(registry);
      return made;
    },
    async close() {
      isClosed = true;
      await made?.close();
    },
  };
}
