import type { CommandDetail, CommandSummary } from "@devtools-kit/core/portable";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Problem } from "../parts/notices.js";
import { Block, visible, visibleName } from "../parts/text.js";
import { Time } from "../parts/time.js";
import { linkTo } from "../selection.js";
import { useResource } from "../server/requests.js";

const ENDINGS = { timeout: "timed out", cancelled: "cancelled", stopped: "stopped" };
/** A reader who is within this many pixels of the end is following the output. */
const NEAR_END = 24;

function Ending({ end }: Pick<CommandSummary, "end">) {
  if (!end) return <span class="tag running">running</span>;
  if (end.ended !== "exit") return <span class="tag caution">{ENDINGS[end.ended]}</span>;
  return <span class={`tag ${end.exit_code === 0 ? "good" : "bad"}`}>{end.signal ?? `exit ${end.exit_code}`}</span>;
}

export function CommandList({ selected }: { selected?: string }) {
  const { data, error } = useResource<{ commands: CommandSummary[] }>("/v1/commands", "commands");
  return (
    <section aria-labelledby="commands-title">
      <h2 id="commands-title">Commands</h2>
      <Problem error={error} />
      {data?.commands.length === 0 && <p class="quiet">Live output shows here for agents that use this server.</p>}
      <ul class="commands">
        {data?.commands.map(({ id, command, end, last_line }) => {
          const link = linkTo({ kind: "commands", id });
          return (
            <li key={id}>
              <a href={link} aria-current={link === selected || undefined}>
                <code>{visible(command)}</code> <Ending end={end} />
                <samp>{visible(last_line)}</samp>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Command({ id }: { id: string }) {
  const { data: command, error } = useResource<CommandDetail>(`/v1/commands/${id}`, "commands");
  const box = useRef<HTMLDivElement>(null);
  const output = () => box.current?.querySelector("pre");
  const before = output();
  const follows = !before || before.scrollHeight - before.scrollTop - before.clientHeight < NEAR_END;
  useLayoutEffect(() => {
    if (follows) output()?.scrollTo(0, output()?.scrollHeight ?? 0);
  });
  if (!command) return <Problem error={error} />;
  return (
    <>
      <div class="detail-head">
        <div>
          <h2>{visibleName(command.tool)}</h2>
          <p class="facts">
            <Time time={command.time} withDay />
            <Ending end={command.end} />
            {command.truncated && <span>Only the end of the output is shown.</span>}
          </p>
        </div>
      </div>
      <Block label="Command" text={command.command} prompt />
      <div class="output" ref={box}>
        {command.output ? <Block label="Output" text={command.output} /> : <p class="quiet">It has printed nothing.</p>}
      </div>
    </>
  );
}
