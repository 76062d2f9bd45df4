// smart_diff beside the cost of merely parsing both sides, and how its time grows with the input.
import { createRegistry } from "devtools-kit";
import { scratch } from "../lib/material.mjs";
import { race } from "../lib/measure.mjs";

const record = (id) => ({ id, name: `service-${id}`, port: 1000 + (id % 9000), tags: ["a", `t${id % 50}`] });
const asYaml = (records) =>
  records
    .map(({ id, name, port, tags }) => `- id: ${id}\n  name: ${name}\n  port: ${port}\n  tags: [${tags}]\n`)
    .join("");

/** One record in a hundred is changed, and one is inserted. */
function sides(length, write) {
  const records = Array.from({ length }, (_, id) => record(id));
  const changed = [record(-1), ...records.map((each) => (each.id % 100 ? each : { ...each, port: 1 }))];
  return { before: write(records), after: write(changed) };
}

export default async function smartDiff() {
  const registry = createRegistry({ roots: [scratch()] });
  const compare = (args) => async () => {
    const result = await registry.call("smart_diff", args);
    if (result.data?.summary.added !== 1) throw new Error(result.text);
  };
  const rows = [];
  for (const [what, length, write, more] of [
    ["JSON", 50_000, JSON.stringify],
    ["JSON in any order", 50_000, JSON.stringify, { ignore_order: true }],
    ["YAML", 5_000, asYaml],
  ]) {
    const [large, small] = [sides(length, write), sides(length / 10, write)];
    const contenders = { ours: compare({ ...large, ...more }), tenth: compare({ ...small, ...more }) };
    if (write !== asYaml) contenders["JSON.parse"] = () => void Object.values(large).map((text) => JSON.parse(text));
    const { ours, tenth, ...floor } = await race(contenders, { rounds: 3, warmUp: 0 });
    const job = `smart_diff, ${length.toLocaleString("en")} records of ${what}`;
    const growth = ours / tenth;
    rows.push(
      { job, unit: "ms", ours, floor },
      { job: `${job}, against a tenth of them`, unit: "×", ours: growth, target: "under 15×", met: growth < 15 },
    );
  }
  await registry.close();
  return rows;
}
