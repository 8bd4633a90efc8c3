// Turns a stored game back into a match, for its thumbnail, its viewer and its export.
import type { Exported, Imported } from '../../core/exchange.ts';
import { createRules, type Game } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import { SEATS, type Seat } from '../../core/seat.ts';
import { libraryMessage } from '../../i18n/en/library.ts';
import { webMessage } from '../../i18n/en/web.ts';
import { type EventPayload, type MatchRecord, RECORD_VERSION } from '../../match/record.ts';
import { followHistory, guarded, missingGame } from '../../match/replay.ts';
import { Series } from '../../match/series.ts';
import { serializeSeries } from '../../match/series-format.ts';
import { Timeline } from '../../match/timeline.ts';
import { loadPageGame } from '../games.ts';
import { withArt } from '../home/previews.ts';
import type { ImportedGame, OnlineGame, StoredGame } from './stored-game.ts';

/** A game that the site no longer has gets a stand-in, whose matches open read-only. */
export async function loadRules(id: string): Promise<Result<Game>> {
  try {
    return ok((await loadPageGame(id)) ?? missingGame(id));
  } catch {
    return fail('no-rules', webMessage('web.game-not-loaded'));
  }
}

export function readImported(game: Game, { text }: ImportedGame): Imported | undefined {
  return game.exchange?.read(text)[0];
}

/** A series of just this match. It is a copy: nothing that is done to it is stored. */
export function openStored(game: Game, stored: StoredGame): Result<Series> {
  return guarded(() => {
    if (stored.kind === 'damaged') return Series.open(game, stored.text);
    if (stored.kind === 'imported') {
      const transcript = readImported(game, stored)?.transcript;
      if (!transcript) return fail('no-game', libraryMessage('import.no-game'));
      return transcript.ok ? Series.fromTranscript(game, transcript.value) : transcript;
    }
    const record = stored.kind === 'local' ? ok(stored.record) : recordOf(game, stored);
    return record.ok ? Series.open(game, serializeSeries([record.value])) : record;
  });
}

function recordOf(game: Game, { options, names, moves, status, createdAt, at }: OnlineGame): Result<MatchRecord> {
  if (!status) return fail('unavailable', libraryMessage('library.not-fetched'));
  const rules = createRules(game, options);
  if (!rules.ok) return rules;
  // The history does not say which of its plies are rolls, so they are replayed to find out.
  const timeline = new Timeline(rules.value);
  if (!rules.value.secrets) followHistory(timeline, moves);
  if (rules.value.secrets || !timeline.isWhole) return fail('no-replay', libraryMessage('library.no-replay'));
  const events: EventPayload[] = [
    ...SEATS.map((seat) => ({ type: 'join', seat, name: names[seat] }) as const),
    ...timeline.plies.map(({ id, seat }) => ({ type: seat === null ? 'chance' : 'move', move: id }) as const),
  ];
  if (status.kind === 'over') {
    const { kind, ...outcome } = status;
    events.push({ type: 'result', ...outcome });
  }
  const dated = events.map((event) => ({ ...event, at: createdAt ?? at }));
  return ok({ version: RECORD_VERSION, game: game.id, options, events: dated });
}

export interface Preview {
  readonly scene: Scene;
  /** Who is to move, in an unfinished match at one screen. */
  readonly turn?: Seat;
}

/**
 * The last position. Of a match at one screen it shows what a spectator may see, since either player may be looking.
 */
export async function previewOf(stored: StoredGame): Promise<Preview | undefined> {
  if (stored.kind === 'online' && stored.scene) return { scene: withArt(stored.scene, stored.game) };
  const game = await loadRules(stored.game);
  if (!game.ok || stored.kind === 'damaged') return undefined;
  const preview = guarded((): Result<Preview> => {
    if (stored.kind === 'imported' && stored.position !== undefined) {
      const rules = createRules(game.value, { fen: stored.position });
      if (rules.ok) return ok({ scene: rules.value.scene(rules.value.initial) });
    }
    const series = openStored(game.value, stored);
    if (!series.ok) return series;
    const { scene, status, damage } = series.value.match;
    return ok({ scene, turn: status.kind === 'turn' && !damage ? status.seat : undefined });
  });
  return preview.ok ? preview.value : undefined;
}

/** A game in a notation such as PGN. An imported one gives its own text. */
export async function writeInNotation(stored: StoredGame, format: string): Promise<Result<Exported | undefined>> {
  if (stored.kind === 'imported') return ok(stored.notation === format ? { format, text: stored.text } : undefined);
  const game = await loadRules(stored.game);
  if (!game.ok) return game;
  const series = openStored(game.value, stored);
  if (!series.ok) return series;
  const { transcript, plyCount } = series.value.match;
  return guarded(() => ok(game.value.exchange?.write(transcript, plyCount).find((each) => each.format === format)));
}
