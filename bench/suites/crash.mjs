// kill -9 during a patch of 50 files, and the state of the files after the next call.
import { createRegistry } from "../../dist/index.js";
import { crashOnce } from "../../packages/core/test/changes/support.mjs";
import { scratch } from "../lib/material.mjs";

const KILLS = 200;

export default async function crash() {
  let [mixed, whole] = [0, 0];
  for (let kill = 0; kill < KILLS; kill++) {
    const [root, home] = [scratch(), scratch()];
    const registry = createRegistry({ roots: [root], home, check: "off" });
    const outcome = await crashOnce({ root, home, nextCall: () => registry.call("list_dir") });
    await registry.close();
    mixed += outcome.mixed;
    whole += outcome.whole;
  }
  const job = `${KILLS} kills during a 50-file patch, its undo or a restore, ${mixed} of them half-way: files all old or all new after the next call`;
  return [{ job, unit: "times", ours: whole, target: `${KILLS}`, met: whole === KILLS }];
}
