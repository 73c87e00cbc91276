import { unescape as percentDecode } from "node:querystring";
import { OntopicError } from "@ontopic/core";

const SECRET_PARAMETER = /key|token|secret|pass|auth|sig/i;

/** Whether an unescaped "/", "?" or "#" in a password has turned the rest of it into a part that gets shown. */
export const spillsPassword = ({ pathname, search, hash }: URL): boolean =>
  (pathname + search.split("=", 1)[0] + hash).includes("@");

/** An HTTP address as a user typed it, taken apart so that its secrets go nowhere but to the server. */
export class Address {
  /** Without user or password. */
  readonly url: URL;
  readonly headers: Record<string, string> = {};
  readonly secrets: string[] = [];

  /** `login` applies where the address has none. */
  constructor(typed: string, login: { username?: string; password?: string } = {}) {
    const url = URL.parse(typed);
    if (!url || !/^https?:$/.test(url.protocol) || spillsPassword(url)) {
      const advice = "It must start with http:// or https://, and a password in it must be percent-encoded.";
      throw new OntopicError("BAD_OPTION", `not a valid address. ${advice}`);
    }
    const username = percentDecode(url.username) || login.username;
    const password = percentDecode(url.password) || login.password || "";
    if (username) {
      const token = Buffer.from(`${username}:${password}`).toString("base64");
      this.headers.authorization = `Basic ${token}`;
      this.secrets.push(token, password || username);
    }
    for (const [name, value] of url.searchParams) if (SECRET_PARAMETER.test(name)) this.secrets.push(value);
    url.username = url.password = url.hash = "";
    this.url = url;
  }

  /** Safe to print. */
  get shown(): string {
    return this.url.origin + this.url.pathname;
  }

  /** All that can change the server's answers, and no secret. */
  get identity(): string {
    const parameters = [...this.url.searchParams].filter(([name]) => !SECRET_PARAMETER.test(name));
    return `${this.shown}?${new URLSearchParams(parameters)}`;
  }
}
