import { OntopicError, readTextFile } from "@ontopic/core";
import type { Allowance } from "../../request-budget.js";
import { Address } from "../address.js";
import { HttpClient, type HttpRequest } from "../http-client.js";
import type { Patience } from "../options.js";
import type { Reply } from "../reply.js";

/** Narrower than the server's rule, and free of "*", "," and "_all", which would name other indexes too. */
const INDEX_NAME = /^[a-z0-9][a-z0-9._-]{0,199}$/;

interface Call extends Pick<HttpRequest, "method" | "attempts" | "signal"> {
  path: string;
  json?: unknown;
  /** One JSON value a line, for the batch endpoints. Called for each try. */
  lines?: () => readonly string[];
}

/** A connection to the server that an address names, and the name of the index there. */
export class Cluster {
  private constructor(
    /** Safe to print. */
    readonly name: string,
    readonly index: string,
    private readonly address: Address,
    private readonly client: HttpClient,
    private readonly allowance?: Allowance,
  ) {}

  static async connect(service: string, typedAddress: string | undefined, patience: Patience): Promise<Cluster> {
    const form = `${service}+https://host:9200/index`;
    if (!typedAddress) throw new OntopicError("BAD_OPTION", `${service} needs an address: ${form}`);
    const { env } = process;
    const address = new Address(typedAddress, { username: env.OPENSEARCH_USERNAME, password: env.OPENSEARCH_PASSWORD });
    address.url.pathname = address.url.pathname.replace(/\/$/, "");
    const index = address.url.pathname.split("/").at(-1)!;
    if (!INDEX_NAME.test(index)) {
      const rule = 'lower-case letters, digits, "-", "_" and "."';
      throw new OntopicError("BAD_OPTION", `end the address with an index name of ${rule}: ${form}`);
    }
    const key = env.OPENSEARCH_API_KEY?.trim();
    if (key) address.headers.authorization ??= `ApiKey ${key}`;
    const ca = env.OPENSEARCH_CA_FILE ? await readTextFile(env.OPENSEARCH_CA_FILE) : undefined;
    const client = new HttpClient({ ...patience, ca, secrets: [...address.secrets, key ?? ""] });
    return new Cluster(`${service}+${address.shown}`, index, address, client);
  }

  /** The same connection, whose requests draw on `allowance`. */
  drawingOn(allowance: Allowance): Cluster {
    return new Cluster(this.name, this.index, this.address, this.client, allowance);
  }

  /** A whole number given after the address's "?". */
  setting(name: "shards" | "replicas"): number | undefined {
    const value = this.address.url.searchParams.get(name);
    if (value === null) return undefined;
    if (!/^\d+$/.test(value)) throw new OntopicError("BAD_OPTION", `${this.name}: ${name} must be a whole number`);
    return Number(value);
  }

  /** `path` is relative to the server's root, which may itself lie under a path of a proxy. */
  call<Result>({ path, json, lines, ...rest }: Call, read: (reply: Reply) => Result): Promise<Result> {
    const body = lines ? () => `${lines().join("\n")}\n` : json ? () => JSON.stringify(json) : undefined;
    const headers = { ...this.address.headers, "content-type": lines ? "application/x-ndjson" : "application/json" };
    const { name: label, allowance } = this;
    return this.client.send({ label, url: new URL(path, this.address.url), headers, body, allowance, ...rest }, read);
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
