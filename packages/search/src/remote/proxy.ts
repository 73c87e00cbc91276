import { unescape as percentDecode } from "node:querystring";
import { OntopicError } from "@ontopic/core";
import { spillsPassword } from "./address.js";

/** The proxy that a variable names, checked here because undici's errors hold the whole address. */
function proxyIn(lowerCase: string): URL | undefined {
  const variable = lowerCase in process.env ? lowerCase : lowerCase.toUpperCase();
  const value = process.env[variable]?.trim();
  if (!value) return undefined;
  // As for curl, no scheme means http.
  const url = URL.parse(/^\w+:\/\//.test(value) ? value : `http://${value}`);
  if (!url || !/^(https?|socks5?):$/.test(url.protocol) || spillsPassword(url) || url.search.includes("@")) {
    const advice = "Write it as http://user:password@host:port, with the password percent-encoded.";
    throw new OntopicError("BAD_OPTION", `${variable} is not a valid proxy address. ${advice}`);
  }
  // undici would throw on a bare "%".
  for (const part of ["username", "password"] as const) url[part] = encodeURIComponent(percentDecode(url[part]));
  return url;
}

/** The environment's proxies, as undici takes them, and their passwords. */
export function proxySettings(): { httpProxy: string; httpsProxy: string; secrets: string[] } {
  const [http, https] = [proxyIn("http_proxy"), proxyIn("https_proxy")];
  const secrets = [http, https].map((url) => percentDecode(url?.password ?? ""));
  return { httpProxy: http?.href ?? "", httpsProxy: https?.href ?? "", secrets };
}
