const SHAPES = {
  edit: "M3 13l.7-3.2 7-7a1.4 1.4 0 0 1 2 0l.5.5a1.4 1.4 0 0 1 0 2l-7 7zM9.6 3.9l2.5 2.5",
  command: "M3 4.5L6.5 8 3 11.5M8.5 12H13",
  checkpoint: "M4 14V2.5M4 3h8.5l-2 2.8 2 2.7H4",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H6",
  redo: "M10.5 3l3 3-3 3M13.5 6h-7a3.5 3.5 0 0 0 0 7H10",
  failed: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  refused: "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM4.2 4.2l7.6 7.6",
  asked: "M5.6 5.8A2.4 2.4 0 1 1 8 8.3v1.3M8 12.4v.1",
  done: "M3.5 8.5l3 3 6-7",
  open: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3z",
  active: "M8 3a5 5 0 1 0 0 10A5 5 0 0 0 8 3zM8 5.5V8l1.7 1.2",
  chevron: "M6 4l4 4-4 4",
  lock: "M4 7.5h8V13H4zM5.7 7.5V5.3a2.3 2.3 0 0 1 4.6 0v2.2",
};

export type IconName = keyof typeof SHAPES;

/** Only beside words that say the same. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
