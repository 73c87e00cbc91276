import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import { OntopicError, type WorkOptions } from "@ontopic/core";
import { type Dispatcher, EnvHttpProxyAgent, interceptors, request } from "undici";
import type { Allowance } from "../request-budget.js";
import type { Patience } from "./options.js";
import { proxySettings } from "./proxy.js";
import { Fault, type Reply } from "./reply.js";

/** A server that asks for a longer pause has run out of quota, and the user should decide what to do. */
const LONGEST_PAUSE_MS = { usual: 120_000, outwaiting: 3_900_000 };
/**
 * Pauses after HTTP 429, in units of `backoffMs`: by default from 2 s, doubling up to 5 minutes, 68 minutes in all.
 * GitHub shuts a client out for about 30, and sends no Retry-After.
 */
const RATE_LIMIT = { first: 4, longest: 600, pauses: 20, slowestIntervalMs: 1000 };
const LARGEST_REPLY_BYTES = 256 * 2 ** 20;
const LONGEST_REASON = 300;
/** Failures of the connection that a second try can cure. A bad certificate or an unknown host is not among them. */
const PASSING_CODE =
  /^(ECONN|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_(SOCKET|\w+_TIMEOUT|RES_CONTENT_LENGTH))/;

interface ClientOptions extends Patience, Pick<WorkOptions, "onWarning"> {
  /** Blanked out of errors, since servers echo what they are sent. */
  secrets?: readonly string[];
  /** Whether to wait for a rate limit to end, and go on more slowly, instead of failing. */
  outwaitLimits?: boolean;
  /** Certificates to trust, as PEM. */
  ca?: string;
}

export interface HttpRequest {
  /** Starts every error message. */
  label: string;
  url: URL;
  /** Replaces `url` after the first try. */
  retryUrl?: URL;
  /** Pays for each try. */
  allowance?: Allowance;
  method?: Dispatcher.HttpMethod;
  headers?: Record<string, string>;
  /** Called for each try. */
  body?: () => string;
  attempts?: number;
  signal?: AbortSignal;
  /** Told the bytes received so far in this try. */
  onBytes?: (received: number) => void;
}

/** Who runs the program, for services that want to be able to reach them. */
export const contact = (): string => process.env.ONTOPIC_CONTACT?.replace(/[^ -~]/g, "").trim() ?? "";

export function duration(seconds: number): string {
  if (seconds < 120) return `${Math.ceil(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} minutes` : `${Math.round(seconds / 3600)} hours`;
}

function userAgent(): string {
  const { version } = createRequire(import.meta.url)("../../package.json");
  return contact() ? `ontopic/${version} (${contact()})` : `ontopic/${version}`;
}

/** Retry-After holds seconds or a date (RFC 9110). */
function pauseMs(retryAfter: unknown): number {
  const value = String(retryAfter);
  return /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now() || 0;
}

/** Sends requests at a polite pace, through the environment's proxy, and tries again after a passing fault. */
export class HttpClient {
  private readonly dispatcher: Dispatcher;
  private readonly userAgent = userAgent();
  private readonly secrets: string[];
  private intervalMs: number;
  /** On the clock of `performance.now`. */
  private nextTurn = 0;
  private pausedUntil = 0;
  private announcedUntil = 0;

  constructor(private readonly options: ClientOptions) {
    const { timeoutMs = 60_000, ca, requestsPerMinute = Number.POSITIVE_INFINITY } = options;
    if (!(requestsPerMinute > 0)) throw new OntopicError("BAD_OPTION", "requestsPerMinute must be above 0");
    this.intervalMs = 60_000 / requestsPerMinute;
    const { secrets, ...proxies } = proxySettings();
    this.secrets = [...(options.secrets ?? []), ...secrets].filter(Boolean);
    this.dispatcher = new EnvHttpProxyAgent({
      ...proxies,
      connect: { ca },
      headersTimeout: timeoutMs,
      bodyTimeout: timeoutMs,
      maxResponseSize: LARGEST_REPLY_BYTES,
    }).compose(interceptors.redirect({ maxRedirections: 5 }));
  }

  /** `read` turns a reply into the result, or throws a `Fault`. */
  async send<Result>(sent: HttpRequest, read: (reply: Reply) => Result): Promise<Result> {
    const { attempts = this.options.attempts ?? 5, label, signal, allowance } = sent;
    const { backoffMs = 500, outwaitLimits } = this.options;
    let reason = "too many requests";
    let limited = 0;
    for (let attempt = 1; ; attempt++) {
      await this.takeTurn(sent, reason);
      allowance?.spend(1);
      let status = 0;
      try {
        const reply = await this.exchange(sent, attempt);
        status = reply.status;
        return read(reply);
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof Fault)) throw error;
        reason = this.printable(error.message);
        if (status === 401)
          throw new OntopicError("MISSING_CREDENTIALS", `${label} refused the login or key: ${reason}`);
        if (status === 429 && outwaitLimits && limited < RATE_LIMIT.pauses) {
          this.slowDown(sent, backoffMs * Math.min(RATE_LIMIT.first * 2 ** limited++, RATE_LIMIT.longest));
          continue;
        }
        if (!error.passing || attempt - limited >= attempts || allowance?.left === 0) {
          throw new OntopicError("SERVICE_FAILED", `${label}: ${reason}${attempt > 1 ? ` (${attempt} tries)` : ""}`);
        }
      }
      await this.wait(backoffMs * 2 ** (attempt - limited - 1), signal);
    }
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  /** Holds back every request, not only the one that was turned away. */
  private slowDown({ url }: HttpRequest, pauseMs: number): void {
    const now = performance.now();
    this.pausedUntil = Math.max(this.pausedUntil, now + pauseMs);
    if (now < this.announcedUntil) return;
    this.announcedUntil = this.pausedUntil;
    this.intervalMs = Math.max(this.intervalMs, Math.min(1.5 * this.intervalMs, RATE_LIMIT.slowestIntervalMs));
    const pause = duration((this.pausedUntil - now) / 1000);
    this.options.onWarning?.(`${url.host} is limiting requests. Waiting ${pause}; what has arrived is kept.`);
  }

  private async takeTurn({ label, signal }: HttpRequest, reason: string): Promise<void> {
    do {
      const now = performance.now();
      if (this.pausedUntil - now > LONGEST_PAUSE_MS[this.options.outwaitLimits ? "outwaiting" : "usual"]) {
        const minutes = Math.ceil((this.pausedUntil - now) / 60_000);
        throw new OntopicError("SERVICE_FAILED", `${label} asks for a pause of ${minutes} minutes (${reason})`);
      }
      const turn = Math.max(now, this.nextTurn, this.pausedUntil);
      this.nextTurn = turn + this.intervalMs;
      await this.wait(turn - now, signal);
      // Another request may have been told to pause meanwhile.
    } while (this.pausedUntil > performance.now());
  }

  private async wait(ms: number, signal?: AbortSignal): Promise<void> {
    if (ms > 0) await sleep(Math.ceil(ms), undefined, { signal }).catch(() => {});
    signal?.throwIfAborted();
  }

  private async exchange(sent: HttpRequest, attempt: number): Promise<Reply> {
    const { url, retryUrl = url, method, headers, body, signal, onBytes } = sent;
    try {
      const response = await request(attempt > 1 ? retryUrl : url, {
        method,
        headers: { "user-agent": this.userAgent, ...headers },
        body: body?.(),
        signal,
        dispatcher: this.dispatcher,
      });
      this.pausedUntil = Math.max(this.pausedUntil, performance.now() + pauseMs(response.headers["retry-after"]));
      const chunks: Buffer[] = [];
      let received = 0;
      for await (const chunk of response.body) {
        chunks.push(chunk);
        received += chunk.length;
        onBytes?.(received);
      }
      return { status: response.statusCode, body: Buffer.concat(chunks) };
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new Fault(/TIME(D?)OUT/.test(code) ? "timed out" : message || code, PASSING_CODE.test(code));
    }
  }

  /** A server's words, without secrets or control codes. */
  private printable(text: string): string {
    const secrets = this.secrets.flatMap((key) => [key, encodeURIComponent(key)]);
    const blanked = secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
    return blanked.replace(/\p{Cc}+/gu, " ").slice(0, LONGEST_REASON);
  }
}
