import { remembered, Store, useStore } from "../store.js";

const NAMES = { unified: "Unified", "side-by-side": "Side by side" };
type Layout = keyof typeof NAMES;

const layout = remembered<Layout>("localStorage", "diff-layout", "unified");

const narrow = matchMedia("(max-width: 48rem)");
export const isNarrow = new Store(narrow.matches);
narrow.addEventListener("change", ({ matches }) => isNarrow.set(matches));

/** A narrow window has no room for two sides. */
export function useSideBySide(): boolean {
  const [chosen, hasNoRoom] = [useStore(layout), useStore(isNarrow)];
  return chosen === "side-by-side" && !hasNoRoom;
}

export function LayoutSwitch() {
  const chosen = useStore(layout);
  return (
    <fieldset class="switch" aria-label="Layout of the diff">
      {(Object.keys(NAMES) as Layout[]).map((each) => (
        <button key={each} type="button" aria-pressed={each === chosen} onClick={() => layout.set(each)}>
          {NAMES[each]}
        </button>
      ))}
    </fieldset>
  );
}
