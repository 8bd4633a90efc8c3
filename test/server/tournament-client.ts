import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { clientOf, headersFor, readerOf } from './client.ts';

export const namesOf = (count) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);

/** The answer has the HTTP status as `status`, since `code` is a field of a tournament. */
export async function callTournaments(url, path, body, token, method = body ? 'POST' : 'GET') {
  const headers = headersFor(token);
  const response = await fetch(`${url}/api/tournaments${path}`, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

export async function createTournament(url, settings = {}) {
  const request = { game: 'connect4', title: 'Club', format: 'swiss', players: namesOf(4), ...settings };
  const created = await callTournaments(url, '', request);
  expect(created.status).toBe(201);
  return tournamentAt(url, { ...created, tokens: new Map() });
}

/** A client of one tournament at one server. `tokens` holds those of the players who have joined through it. */
export function tournamentAt(url, { id, code, token, tokens }) {
  const call = (path, body, caller) => callTournaments(url, `/${id}${path}`, body, caller);
  const view = (caller) => call('', undefined, caller);

  async function join(player, extras) {
    const joined = await call('/join', { code, player, ...extras });
    if (joined.token) tokens.set(player, joined.token);
    return joined;
  }

  /** The match on a board of the latest round, with its players' tokens. */
  async function matchOn(board) {
    const { match, players } = (await view()).rounds.at(-1)[board - 1];
    const seats = players.map((player) => tokens.get(player));
    return { ...clientOf(url).matchOf(match, seats), players };
  }

  async function follow(hello = {}) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/api/tournaments/${id}/socket`);
    onTestFinished(() => socket.terminate());
    const heard = [];
    socket.on('message', (data) => heard.push(JSON.parse(data))).on('error', () => {});
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', ...hello }));
    await expect.poll(() => heard.length).toBeGreaterThan(0);
    return { socket, heard, hears: readerOf(heard) };
  }

  return {
    ...{ url, id, code, token, tokens, call, view, join, matchOn, follow },
    joinAll: async () => Promise.all((await view()).players.map((player) => join(player.id))),
    startRound: (round, extras) => call('/rounds', { round, ...extras }, token),
    giveResult: (round, board, result, extras) => call('/results', { round, board, result, ...extras }, token),
    act: (action, extras) => call('/actions', { action, ...extras }, token),
    remove: (caller = token) => callTournaments(url, `/${id}`, undefined, caller, 'DELETE'),
    download: async (format) =>
      (await fetch(`${url}/api/tournaments/${id}/export?format=${format}`, { headers: headersFor() })).text(),
  };
}
