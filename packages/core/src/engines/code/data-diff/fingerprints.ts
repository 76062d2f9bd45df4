import { Literal, type Value } from "./value.js";

/** Gives equal values the same string, and no others. A container's is short and made once, so nesting stays linear. */
export class Fingerprints {
  readonly #ofContainer = new Map<object, string>();
  readonly #ofContents = new Map<string, string>();

  constructor(private readonly ignoreOrder: boolean) {}

  readonly of = (value: Value): string => {
    if (typeof value === "string") return quoted(value);
    if (value === null || typeof value !== "object") return String(value);
    if (value instanceof Literal) return value.type + quoted(value.text);
    let print = this.#ofContainer.get(value);
    if (print === undefined) {
      print = this.#intern(this.#contents(value));
      this.#ofContainer.set(value, print);
    }
    return print;
  };

  #contents(container: Value[] | Map<string, Value>): string {
    if (Array.isArray(container)) {
      const items = container.map(this.of);
      return `[${this.ignoreOrder ? items.sort() : items}`;
    }
    const fields: string[] = [];
    for (const [key, value] of container) fields.push(quoted(key) + this.of(value));
    return `{${fields.sort()}`;
  }

  #intern(contents: string): string {
    const print = this.#ofContents.get(contents) ?? `#${this.#ofContents.size}`;
    this.#ofContents.set(contents, print);
    return print;
  }
}

/** The length tells where the text ends, so nothing needs escaping. */
const quoted = (text: string) => `"${text.length}:${text}`;
