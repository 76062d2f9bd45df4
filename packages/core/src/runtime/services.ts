import type { Settings } from "../contract/settings.js";
import type { Service } from "../contract/tool.js";

/** The services of one session or registry. */
export class Services {
  readonly #made = new Map<Service<unknown>, unknown>();

  get<T>(service: Service<T>, settings: Settings): T {
    if (!this.#made.has(service)) this.#made.set(service, service.create(settings));
    return this.#made.get(service) as T;
  }

  async close(): Promise<void> {
    const made = [...this.#made];
    this.#made.clear();
    await Promise.allSettled(made.map(async ([service, instance]) => service.close?.(instance)));
  }
}
