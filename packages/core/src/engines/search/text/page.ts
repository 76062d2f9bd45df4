import type { Paged } from "../../../contract/result.js";

export interface PageRequest {
  /** How many results to skip. */
  offset: number;
  limit: number;
  /** Characters. */
  budget: number;
}

export const pageEnd = (shownUpTo: number, hasMore: boolean): Paged =>
  hasMore ? { truncated: true, next_offset: shownUpTo } : { truncated: false };

/** The items that fit the page, a line each; at least one, so that paging always moves on. */
export function takePage<T>(
  all: readonly T[],
  { offset, limit, budget }: PageRequest,
  lineOf: (item: T) => string,
): [T[], Paged] {
  const items: T[] = [];
  let room = budget;
  for (const item of all.slice(offset, offset + limit)) {
    room -= lineOf(item).length + 1;
    if (room < 0 && items.length > 0) break;
    items.push(item);
  }
  return [items, pageEnd(offset + items.length, offset + items.length < all.length)];
}
