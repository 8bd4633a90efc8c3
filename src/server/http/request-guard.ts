import type { IncomingMessage } from 'node:http';
import { type Failure, fail } from '../../core/result.ts';
import { serverMessage } from '../../i18n/en/server.ts';

/** In bytes, for a request's body and a WebSocket message. */
export const MAX_BODY: number = 16 * 1024;
export const MAX_CONNECTIONS = 20_000;
/** A tournament of 500 may sit behind one address, and each player has a connection to it and one to their match. */
const MAX_CONNECTIONS_PER_ADDRESS = 1200;

/**
 * Each address has a token bucket for each of these. It holds up to `burst` tokens, and refills at `perSecond`. A class
 * of 40 behind one address, who all move twice a second, use under half of the rate.
 */
const RATES = {
  requests: { perSecond: 200, burst: 2000 },
  matches: { perSecond: 2, burst: 200 },
  /** Only wrong codes count. At this rate, guessing the code of one tournament takes thousands of years. */
  codes: { perSecond: 0.1, burst: 200 },
} as const;

export type RateLimited = keyof typeof RATES;

const RESOURCES = Object.keys(RATES) as RateLimited[];

export interface RequestGuardSettings {
  /** Whether each address has limits. The default is `true`. */
  readonly rateLimit?: boolean;
  /** Whether a client's address is the last one in X-Forwarded-For. Set it only behind a proxy that writes that. */
  readonly trustProxy?: boolean;
  /** Where people reach the server, if that is through a proxy. */
  readonly publicUrl?: string;
}

/** The tokens that are left in one address's buckets, and how many WebSockets it has open. */
interface AddressUsage extends Record<RateLimited, number> {
  connections: number;
  refilledAt: number;
}

/** Checks each request's origin, against cross-site request forgery, and applies the rate limits. */
export class RequestGuard {
  private readonly settings: RequestGuardSettings;
  private readonly usageByAddress = new Map<string, AddressUsage>();
  private evictAtSize = 1000;

  constructor(settings: RequestGuardSettings) {
    const { publicUrl } = settings;
    if (publicUrl && !(URL.canParse(publicUrl) && new URL(publicUrl).host)) {
      throw new RangeError(`A public URL is like https://games.example.org, not ${publicUrl}.`);
    }
    this.settings = settings;
  }

  addressOf({ headers, socket }: IncomingMessage): string {
    const direct = socket.remoteAddress ?? '';
    if (!this.settings.trustProxy) return direct;
    // The proxy adds the last address. A client could have made up any of the earlier ones.
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    return forwarded.at(-1)?.trim() || direct;
  }

  /** Refuses what a browser sends on behalf of another site's page. Other programs send no origin, and are let in. */
  checkOrigin(request: IncomingMessage): Failure | undefined {
    const { origin, 'sec-fetch-site': site } = request.headers;
    const hosts = this.ownHosts(request);
    const isOwn =
      origin === undefined ? site !== 'cross-site' : URL.canParse(origin) && hosts.includes(new URL(origin).host);
    return isOwn || site === 'same-origin' ? undefined : fail('bad-origin', serverMessage('server.other-site'));
  }

  /**
   * A looser check for a POST to the API, which other apps on the same site may send too. Any page can send a form or
   * plain text to any server, so those are checked. A browser sends JSON or a token only after a CORS preflight, which
   * this server never grants. Such a request must come from a program, or from an app that the host's proxy allows.
   */
  checkApiOrigin(request: IncomingMessage): Failure | undefined {
    const { origin = '', authorization = '', 'content-type': type = '', 'sec-fetch-site': site } = request.headers;
    if (/^Bearer /i.test(authorization) || /^application\/json\s*(;|$)/i.test(type) || site === 'same-site')
      return undefined;
    // Over plain HTTP a browser does not say how two sites are related. Another port of this host is the same site.
    const hostname = URL.canParse(origin) ? new URL(origin).hostname : undefined;
    const isOwnHost = this.ownHosts(request).some((host) => host.replace(/:\d+$/, '') === hostname);
    return isOwnHost && site === undefined ? undefined : this.checkOrigin(request);
  }

  /** Takes a token from one of an address's buckets, or refuses if that bucket is empty. */
  consume(address: string, resource: RateLimited): Failure | undefined {
    const refusal = this.check(address, resource);
    if (!refusal) this.charge(address, resource, 1);
    return refusal;
  }

  /** Refuses if a bucket is empty, and takes nothing. With `charge`, it is for a cost that is known only afterwards. */
  check(address: string, resource: RateLimited): Failure | undefined {
    if (this.settings.rateLimit === false || this.usageOf(address)[resource] >= 1) return undefined;
    return fail('too-many', serverMessage(`server.too-many-${resource}`));
  }

  /** Takes tokens even if the bucket has too few, so that the address then has to wait for longer. */
  charge(address: string, resource: RateLimited, tokens: number): void {
    if (this.settings.rateLimit !== false) this.usageOf(address)[resource] -= tokens;
  }

  /** Each connection that is let in must be given back with `disconnect`. */
  connect(address: string): Failure | undefined {
    const usage = this.usageOf(address);
    if (this.settings.rateLimit !== false && usage.connections >= MAX_CONNECTIONS_PER_ADDRESS) {
      return fail('too-many', serverMessage('server.too-many-connections', { limit: MAX_CONNECTIONS_PER_ADDRESS }));
    }
    usage.connections++;
    return undefined;
  }

  disconnect(address: string): void {
    this.usageOf(address).connections--;
  }

  private ownHosts({ headers }: IncomingMessage): string[] {
    const { publicUrl } = this.settings;
    const hosts = [headers.host, headers['x-forwarded-host'], publicUrl && new URL(publicUrl).host];
    return hosts.filter((host) => typeof host === 'string');
  }

  private usageOf(address: string): AddressUsage {
    let usage = this.usageByAddress.get(address);
    if (!usage) {
      this.evictIdleAddresses();
      usage = {
        requests: RATES.requests.burst,
        matches: RATES.matches.burst,
        codes: RATES.codes.burst,
        connections: 0,
        refilledAt: performance.now(),
      };
      this.usageByAddress.set(address, usage);
    }
    return refill(usage);
  }

  /** Forgets the addresses that have full buckets and no connections. It runs each time that the map has doubled. */
  private evictIdleAddresses(): void {
    if (this.usageByAddress.size < this.evictAtSize) return;
    for (const [address, usage] of this.usageByAddress) {
      refill(usage);
      if (usage.connections === 0 && RESOURCES.every((resource) => usage[resource] === RATES[resource].burst))
        this.usageByAddress.delete(address);
    }
    this.evictAtSize = Math.max(1000, 2 * this.usageByAddress.size);
  }
}

function refill(usage: AddressUsage): AddressUsage {
  const now = performance.now();
  for (const resource of RESOURCES) {
    const { perSecond, burst } = RATES[resource];
    usage[resource] = Math.min(burst, usage[resource] + (perSecond * (now - usage.refilledAt)) / 1000);
  }
  usage.refilledAt = now;
  return usage;
}
