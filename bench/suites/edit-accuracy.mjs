// How often an edit or a patch with a model's slip leaves the right bytes. The method is in bench/edits/README.md.
import { generateEdits } from "../edits/cases.mjs";
import { generateHabits } from "../edits/habits.mjs";
import { generateHarder } from "../edits/harder.mjs";
import { fetchSources, OTHER_PACKS } from "../edits/material.mjs";
import { generatePatches } from "../edits/patches.mjs";
import { EDIT_PEERS, PATCH_PEERS } from "../edits/peers.mjs";
import { scoreCommand } from "../edits/run.mjs";
import { CACHE } from "../lib/cache.mjs";
import { BIN } from "../lib/servers.mjs";

const scoreOurs = (cases) => scoreCommand(cases, [process.execPath, BIN]);
const counts = ({ total, right, refused, wrong }) => ({ cases: total, right, refused, wrong });

const judged = (result, percentRight = 99) => ({
  ...counts(result),
  target: percentRight > 0 ? `${percentRight}% right, 0 wrong` : "0 wrong",
  met: result.wrong === 0 && 100 * result.right >= percentRight * result.total,
});

async function besidePeers(heading, cases, peers) {
  const rows = [{ [heading]: `**\`${cases[0].tool}\`**`, ...judged(await scoreOurs(cases)) }];
  for (const [name, scorePeer] of Object.entries(peers)) {
    const result = await scorePeer(cases);
    // A peer that fails to start would pass for one that refuses everything. The first kind has no slip.
    if (result.kinds[cases[0].kind].right === 0)
      throw new Error(`${name} applied no case, even without a slip: ${result.misses[0].why}`);
    rows.push({ [heading]: name, ...counts(result) });
  }
  return rows;
}

async function untuned(kinds, generate, sources, seed, percentRight) {
  return { kinds, seed, ...judged(await scoreOurs(generate({ sources, seed })), percentRight) };
}

export default async function editAccuracy() {
  const sources = await fetchSources(CACHE);
  const otherSources = await fetchSources(CACHE, OTHER_PACKS);
  return {
    "edit-accuracy": await besidePeers("edit tool", generateEdits({ sources, seed: 1 }), EDIT_PEERS),
    "patch-accuracy": await besidePeers("patch tool", generatePatches({ sources, seed: 1 }), PATCH_PEERS),
    "untuned-accuracy": [
      await untuned("edits in Go, Rust, PHP, CSS and other packs", generateEdits, otherSources, 6421),
      await untuned("patches in those packs", generatePatches, otherSources, 6421),
      await untuned("several slips, edits or files at once", generateHarder, sources, 8807),
      // Some of these kinds may be refused, so no share has to be right.
      await untuned("code quoted from memory", generateHabits, sources, 9173, 0),
    ],
  };
}
