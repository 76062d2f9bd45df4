import { useEffect, useState } from "preact/hooks";

/** A value that several parts of the page show. */
export class Store<T> {
  readonly #listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [value, setValue] = useState(store.value);
  useEffect(() => {
    setValue(store.value);
    return store.subscribe(setValue);
  }, [store]);
  return value;
}

/** A store that outlives a reload. A browser that refuses storage just forgets it. */
export function remembered<T extends string>(storage: "localStorage" | "sessionStorage", key: string, initial: T) {
  const store = new Store(initial);
  try {
    store.value = (window[storage].getItem(key) as T | null) ?? initial;
    store.subscribe((value) => window[storage].setItem(key, value));
  } catch {}
  return store;
}
