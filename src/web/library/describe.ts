// The words for a game in a list.
import { isAborted, type Outcome, pgnResultOf, reasonOf } from '../../core/outcome.ts';
import type { PgnResult } from '../../core/pgn-record.ts';
import { opponent, type Seat } from '../../core/seat.ts';
import { libraryMessage } from '../../i18n/en/library.ts';
import { nameOf, outcomeSentence, turnSentence } from '../../view/sentences.ts';
import { titleOf } from '../home/previews.ts';
import { formatNumber, pageLanguage, t, translate, translateName } from '../translate.ts';
import type { Entry } from './stored-game.ts';

type OnlineEntry = Extract<Entry, { kind: 'online' }>;

export function gameTitle(id: string): string {
  return id ? titleOf(id) : t('web.a-match');
}

/** "Ann vs. Bo", or online "Chess with Bo". Like `describeStatus`, it has `{0}` and `{1}` for the names. */
export function describePlayers(entry: Entry): string {
  if (entry.kind === 'damaged') return t('library.damaged');
  if (entry.kind !== 'online') return t('library.players', { first: nameOf(0), second: nameOf(1) });
  const game = gameTitle(entry.game);
  const hasOpponent = entry.status !== null && entry.status.kind !== 'waiting';
  return hasOpponent ? t('web.game-with', { game, name: nameOf(opponent(entry.seat)) }) : game;
}

export function namesOf(entry: Entry): readonly [string, string] {
  return entry.kind === 'damaged'
    ? ['', '']
    : [translateName(entry.names[0] || '?'), translateName(entry.names[1] || '?')];
}

/** The result, or else what the game waits for. `turn` is who is to move at one screen, if that is known. */
export function describeStatus(entry: Entry, turn?: Seat): string {
  switch (entry.kind) {
    case 'damaged':
      return t('library.damaged-status');
    case 'online':
      return describeOnline(entry);
    case 'imported':
      if (entry.problem !== undefined) return t('library.has-error');
      if (entry.result === '*') return t('library.unfinished');
      if (entry.result === '1/2-1/2') return t('library.drawn');
      return t('library.won', { player: nameOf(entry.result === '1-0' ? 0 : 1), result: entry.result });
    case 'local':
      if (entry.outcome) return translate(outcomeSentence(entry.outcome, {}, []));
      return turn === undefined ? t('library.unfinished') : translate(turnSentence(turn));
  }
}

function describeOnline({ status, seat, offer, isGone }: OnlineEntry): string {
  if (isGone && status?.kind !== 'over') return t('library.gone');
  if (!status) return t('library.not-fetched');
  if (status.kind === 'waiting') return t('web.waiting-for-friend');
  const state = status.kind === 'over' ? describeOwnOutcome(status, seat) : describeTurn(status.seat === seat);
  if (!offer || isGone) return state;
  const offered =
    offer.seat === seat
      ? t(`library.you-offer-${offer.kind}`)
      : t(`library.offers-${offer.kind}`, { player: nameOf(offer.seat) });
  return `${state} · ${offered}`;
}

function describeTurn(isOwn: boolean): string {
  return t(isOwn ? 'web.your-turn' : 'web.their-turn');
}

function describeOwnOutcome(outcome: Outcome, seat: Seat): string {
  if (isAborted(outcome)) return t('web.match-aborted');
  const reason = reasonOf(outcome);
  if (outcome.winner === null) return t('web.match-drawn', { reason });
  return t(outcome.winner === seat ? 'web.match-won' : 'web.match-lost', { reason });
}

/** Whether an online match waits for this browser's move, or for its answer to an offer. */
export function isDue(entry: Entry): boolean {
  if (entry.kind !== 'online' || entry.isGone) return false;
  const { status, offer, seat } = entry;
  return (status?.kind === 'turn' && status.seat === seat) || offer?.seat === opponent(seat);
}

export function resultOf(entry: Entry): PgnResult {
  if (entry.kind === 'imported') return entry.result;
  if (entry.kind === 'local') return pgnResultOf(entry.outcome);
  return entry.kind === 'online' && entry.status?.kind === 'over' ? pgnResultOf(entry.status) : '*';
}

/** As much of `YYYY-MM-DD` as is known, in the reader's time zone. */
export function isoDate(entry: Entry): string {
  if (entry.kind === 'imported') return entry.date;
  const date = new Date(entry.at);
  if (entry.at === 0 || Number.isNaN(date.getTime())) return '';
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Making a formatter is slow, and a list has thousands of dates. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function describeDate(entry: Entry): string {
  const date = isoDate(entry);
  const [year, month, day] = date.split('-');
  if (!month || Number.isNaN(Date.parse(date))) return year ?? '';
  const key = `${pageLanguage().locale} ${day !== undefined}`;
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(pageLanguage().locale, {
      year: 'numeric',
      month: 'short',
      day: day ? 'numeric' : undefined,
      timeZone: 'UTC',
    });
  dateFormats.set(key, format);
  return format.format(Date.parse(date));
}

/** Where a game was played, or the file that it came from. */
export function describeSource(entry: Entry): string {
  if (entry.kind === 'imported') return entry.event || describeFile(entry.file);
  return t(entry.kind === 'online' ? 'library.online' : 'library.local');
}

/** The name of an imported file. Pasted text is stored under an English name, which is translated here. */
export function describeFile(name: string): string {
  const pasted = libraryMessage('import.pasted');
  return name === pasted.text ? translate(pasted) : name;
}

/** "1 game", "17,000 games". */
export function countGames(count: number): string {
  return t('library.count', { formatted: formatNumber(count), count });
}
