/**
 * A measured row is {job, unit, ours, peers?: {name: value}, floor?: {name: value}, target?, met?}. Its ratio is ours
 * to the best peer, or to the floor where no peer does the job. Any other row is {heading: cell, …, met?}.
 */
export function formatTable(rows) {
  const records = rows.map(({ met, ...row }) => ({
    ...("job" in row ? measured(row) : row),
    ...((met !== undefined || "job" in row) && { result: met === undefined ? "" : met ? "met" : "**missed**" }),
  }));
  const header = [...new Set(records.flatMap(Object.keys))];
  const lines = records.map((record) => header.map((heading) => record[heading] ?? ""));
  return [header, header.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function measured({ job, unit, ours, peers = {}, floor = {}, target = "" }) {
  const show = (value) => `${round(value)} ${unit}`.trim();
  const named = (values) =>
    Object.entries(values)
      .map(([name, value]) => `${name} ${show(value)}`)
      .join(", ");
  const against = Object.values(Object.keys(peers).length > 0 ? peers : floor);
  const ratio = against.length > 0 && Math.min(...against) > 0 ? `${round(ours / Math.min(...against))}×` : "";
  return { job, "devtools-kit": show(ours), peers: named(peers), floor: named(floor), ratio, target };
}

const round = (value) =>
  (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en", { maximumFractionDigits: 3 });
