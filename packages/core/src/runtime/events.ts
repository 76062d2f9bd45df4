import type { EventListener, ToolEvent } from "../contract/events.js";

/** A session's events. Each also reaches the stream of the session that opened this one, and so the registry's. */
export class EventStream {
  readonly #subscriptions = new Set<{ listener: EventListener }>();

  constructor(private readonly parent?: EventStream) {}

  subscribe(listener: EventListener): () => void {
    const subscription = { listener };
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  emit(event: ToolEvent): void {
    this.parent?.emit(event);
    for (const { listener } of [...this.#subscriptions]) void notify(listener, event);
  }
}

async function notify(listener: EventListener, event: ToolEvent): Promise<void> {
  try {
    await listener(event);
  } catch {
    // A broken listener must not fail the call, nor the other listeners.
  }
}
