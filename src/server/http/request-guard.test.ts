import { afterEach, expect, test, vi } from 'vitest';
import { RequestGuard } from './request-guard.ts';

afterEach(() => vi.useRealTimers());

const allowed = (times, attempt) => Array.from({ length: times }, attempt).filter((refusal) => !refusal).length;

test('each address has a burst, and then a rate', () => {
  vi.useFakeTimers();
  const guard = new RequestGuard({});
  expect(allowed(3000, () => guard.consume('a', 'requests'))).toBe(2000);
  expect(allowed(300, () => guard.consume('b', 'matches'))).toBe(200);
  vi.advanceTimersByTime(1000);
  expect(allowed(3000, () => guard.consume('a', 'requests'))).toBe(200);
  expect(allowed(1500, () => guard.connect('a'))).toBe(1200);
  guard.disconnect('a');
  expect(guard.connect('a')).toBeUndefined();
});

test('the limits can be turned off', () => {
  const guard = new RequestGuard({ rateLimit: false });
  expect(allowed(3000, () => guard.consume('a', 'matches') ?? guard.connect('a'))).toBe(3000);
});

test('a forwarded address counts only behind a trusted proxy, which wrote the last one', () => {
  const request = { headers: { 'x-forwarded-for': 'made-up, client' }, socket: { remoteAddress: 'proxy' } };
  expect([{}, { trustProxy: true }].map((settings) => new RequestGuard(settings).addressOf(request))).toEqual([
    'proxy',
    'client',
  ]);
});

test.each([
  [{}, true],
  [{ origin: 'https://inner.test:81' }, true],
  [{ origin: 'https://games.test' }, true],
  [{ origin: 'https://outer.test', 'x-forwarded-host': 'outer.test' }, true],
  [{ origin: 'https://outer.test', 'sec-fetch-site': 'same-origin' }, true],
  [{ origin: 'http://inner.test:82', 'sec-fetch-site': 'same-site' }, false],
  [{ origin: 'https://other.test' }, false],
  [{ origin: 'null' }, false],
  [{ 'sec-fetch-site': 'cross-site' }, false],
])('%j is our own: %s', (headers, isOwn) => {
  const guard = new RequestGuard({ publicUrl: 'https://games.test' });
  expect(guard.checkOrigin({ headers: { host: 'inner.test:81', ...headers } }) === undefined).toBe(isOwn);
});

test.each([
  [{}, true],
  [{ origin: 'https://other.test', 'sec-fetch-site': 'cross-site', 'content-type': 'text/plain' }, false],
  [{ origin: 'https://other.test', 'content-type': 'text/plain; application/json' }, false],
  [{ origin: 'http://other.test' }, false],
  [{ origin: 'http://other.test', authorization: 'Basic YTpi' }, false],
  [{ origin: 'null' }, false],
  [{ origin: 'https://www.games.test', 'sec-fetch-site': 'same-site' }, true],
  [{ origin: 'http://inner.test:82' }, true],
  [
    { origin: 'app://desktop', 'sec-fetch-site': 'cross-site', 'content-type': 'application/json; charset=utf-8' },
    true,
  ],
  [{ origin: 'https://other.test', authorization: 'Bearer token' }, true],
])('a POST to the API with %j is let in: %s', (headers, isLetIn) => {
  const guard = new RequestGuard({ publicUrl: 'https://games.test' });
  expect(guard.checkApiOrigin({ headers: { host: 'inner.test:81', ...headers } }) === undefined).toBe(isLetIn);
});
