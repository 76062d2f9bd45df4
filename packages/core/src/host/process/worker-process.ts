import { fork } from "node:child_process";
import { messageOf } from "../../contract/errors.js";
import { inOwnGroup } from "../platform/process-groups.js";
import { type HostEvents, NO_FLAGS, type WorkerHost } from "../worker-host.js";

/** For a worker that holds hundreds of megabytes: the larger this process, the longer it takes to start any program. */
export function inProcess<Message>(file: URL, events: HostEvents<Message>): WorkerHost {
  const child = fork(file, [], {
    ...NO_FLAGS,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    // Out of reach of Ctrl-C, which is this process's to handle.
    ...inOwnGroup(),
  });
  const gone = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  child.on("message", (message) => events.message(message as Message));
  child.on("error", (error) => events.lost(`failed: ${messageOf(error)}`));
  child.on("exit", () => events.lost("ended early"));
  return {
    // A message can only fail to arrive if the process is gone, which `lost` reports.
    send: (message) => child.send(message, () => {}),
    hold(held) {
      // Bun's channel has neither method.
      for (const handle of [child, child.channel]) held ? handle?.ref?.() : handle?.unref?.();
    },
    end() {
      child.ref();
      child.kill("SIGKILL");
      return gone;
    },
  };
}
