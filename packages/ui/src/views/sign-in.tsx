import { token } from "../server/token.js";
import { useStore } from "../store.js";

export function SignIn() {
  const wasWrong = useStore(token) !== "";
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    token.set(String(new FormData(event.currentTarget as HTMLFormElement).get("token")).trim());
  }
  return (
    <main>
      <form id="sign-in" class="card" onSubmit={onSubmit}>
        <h2>Open the console</h2>
        <p>
          Follow the URL that <code>devtools ui</code> printed, or enter the server's token. It is{" "}
          <code>DEVTOOLS_TOKEN</code>, or is in the file that <code>devtools serve</code> named when it started. It is
          kept until this tab closes.
        </p>
        <label>
          Token <input name="token" type="password" autocomplete="off" required />
        </label>
        <button type="submit" class="primary">
          Open
        </button>
        <p class="bad" role="alert">
          {wasWrong && "The token is wrong."}
        </p>
      </form>
    </main>
  );
}
