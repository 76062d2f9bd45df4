// What the page shows is in the URL's fragment, so the back button and a reload work. A URL never makes it act.
import { Store } from "./store.js";

export interface Selection {
  kind: "changes" | "checkpoints" | "commands";
  id: string;
}

export const linkTo = ({ kind, id }: Selection): string => `#/${kind}/${id}`;

function read(): Selection | undefined {
  const [, kind, id] = /^#\/(changes|checkpoints|commands)\/([\w-]+)$/.exec(location.hash) ?? [];
  return id ? { kind: kind as Selection["kind"], id } : undefined;
}

export const selection = new Store(read());
addEventListener("hashchange", () => selection.set(read()));

/** Selects without a new entry in the browser's history. */
export function replaceSelection(link: string): void {
  history.replaceState(null, "", link);
  selection.set(read());
}
