import { withSlashes } from "./paths.js";

const ENV_FILE = /^\.env(\.|$)/i;
const ENV_TEMPLATE = /\.(example|sample|template)$/i;
const PRIVATE_KEY =
  /^(id_(rsa|dsa|ecdsa|ed25519)(_sk)?([_-][^.]*)?|ssh_host_\w+_key|[^/]+\.(pem|key|p8|p12|pfx|ppk|jks|keystore))$/i;
const PUBLIC_PEM =
  /(^|[._-])(pub|public|pubkey|cert|certs|certificate|cacert|crt|csr|chain|fullchain|ca|bundle)(\d*|[._-]key)\.(pem|key)$/i;
const IN_SSH_FOLDER = /(^|\/)\.ssh\/(?!(config|known_hosts[^/]*|authorized_keys|[^/]*\.pub)$)[^/]+$/;

/** Whether a file is, by its name, an environment file or a private key. */
export function isSecret(file: string): boolean {
  const whole = withSlashes(file);
  const name = whole.slice(whole.lastIndexOf("/") + 1);
  if (ENV_FILE.test(name)) return !ENV_TEMPLATE.test(name);
  return (PRIVATE_KEY.test(name) && !PUBLIC_PEM.test(name)) || IN_SSH_FOLDER.test(whole);
}
