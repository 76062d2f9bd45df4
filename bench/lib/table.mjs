/**
 * A row is {job, unit, ours, peers?: {name: value}, floor?: {name: value}, target?, met?}.
 * The ratio is ours to the best peer, or to the floor where no peer does the job.
 */
export function formatTable(rows) {
  const lines = rows.map(({ job, unit, ours, peers = {}, floor = {}, target = "", met }) => {
    const show = (value) => `${round(value)} ${unit}`.trim();
    const named = (values) =>
      Object.entries(values)
        .map(([name, value]) => `${name} ${show(value)}`)
        .join(", ");
    const against = Object.values(Object.keys(peers).length > 0 ? peers : floor);
    const ratio = against.length > 0 && Math.min(...against) > 0 ? `${round(ours / Math.min(...against))}×` : "";
    return [
      job,
      show(ours),
      named(peers),
      named(floor),
      ratio,
      target,
      met === undefined ? "" : met ? "met" : "**missed**",
    ];
  });
  const header = ["job", "devtools-kit", "peers", "floor", "ratio", "target", "result"];
  return [header, header.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const round = (value) =>
  (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en", { maximumFractionDigits: 3 });
