import { useRef } from "preact/hooks";
import { connection } from "./server/live.js";
import { useStore } from "./store.js";
import { Bar } from "./views/bar.js";
import { SignIn } from "./views/sign-in.js";
import { Workspace } from "./views/workspace.js";

export function App() {
  const { state } = useStore(connection);
  // Once it has been shown, the workspace stays while the server is away.
  const showsWorkspace = useRef(false);
  if (state === "live" || state === "signed-out") showsWorkspace.current = state === "live";
  if (showsWorkspace.current) return <Workspace />;
  return (
    <>
      <Bar />
      {state === "signed-out" && <SignIn />}
    </>
  );
}
