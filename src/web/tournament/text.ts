// The wording that a tournament's pages share.
import { clubMessage } from '../../i18n/en/club.ts';
import type { Message } from '../../i18n/message.ts';
import type { Board, BoardResult } from '../../tournament/board.ts';
import type { LoggedRuling, Tournament } from '../../tournament/tournament.ts';
import { describeTimeControl } from '../../view/sentences.ts';
import { titleOf } from '../home/previews.ts';
import { isRightToLeft, leftToRight, pageLanguage, type Say, sayWith, translate } from '../translate.ts';

const RESULT_SIGNS = { '1-0': '1–0', '0-1': '0–1', draw: '½–½', '0-0': '0–0' } as const;

/** Like `t`, for the sentences of these pages. They are kept apart so that no other page has to load them. */
export const say: Say<typeof clubMessage.templates> = sayWith(clubMessage);

export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat(pageLanguage().locale).format(names);
}

/** "2½". Sonneborn-Berger can have quarters too. */
export function formatPoints(points: number): string {
  const fraction = ['', '¼', '½', '¾'][4 * (points % 1)] ?? '';
  return leftToRight(points < 1 && fraction ? fraction : Math.floor(points) + fraction);
}

/** On a right-to-left page the first player stands on the right, so a right-to-left mark puts their score there too. */
function resultSign(result: BoardResult): string {
  return (isRightToLeft() ? '\u200f' : '') + RESULT_SIGNS[result];
}

/** It is empty while the game goes on. */
export function describeResult({ players, result, isForfeit }: Board): string {
  if (players[1] === null) return formatPoints(1);
  if (result === null) return '';
  return isForfeit ? say('club.forfeit', { result: resultSign(result) }) : resultSign(result);
}

/** "Chess · Swiss · 5 min + 3 s". */
export function describeSettings({ header: { game, format, clock } }: Tournament): string {
  const pairing = say(format === 'swiss' ? 'club.format-swiss' : 'club.format-robin');
  return [titleOf(game), pairing, ...(clock ? [translate(describeTimeControl(clock))] : [])].join(' · ');
}

export function describeProgress({ rounds: { length: round }, plannedRounds, isOver }: Tournament): string {
  if (isOver) return say('club.over', { rounds: round });
  if (round === 0) return say('club.not-started');
  return plannedRounds === null ? say('club.round', { round }) : say('club.round-of', { round, rounds: plannedRounds });
}

export function describeAttendance({ people }: Tournament): string {
  const expected = people.filter(({ isWithdrawn }) => !isWithdrawn);
  const joined = expected.filter(({ hasJoined }) => hasJoined);
  return say('club.joined-count', { joined: joined.length, players: expected.length });
}

export function describeStandings({ rounds: { length: round }, isOver, isRoundUnderWay }: Tournament): string {
  if (isOver) return say('club.final-standings');
  if (round === 0) return say('club.standings');
  return say(isRoundUnderWay ? 'club.standings-during' : 'club.standings-after', { round });
}

/** A ruling, after the round and the board that it is about. */
export function describeRuling(tournament: Tournament, ruling: LoggedRuling): string {
  const message = rulingMessage(tournament, ruling);
  if (!('board' in ruling)) return translate(message);
  return say('ruling.on-board', { round: ruling.round, board: ruling.board, ruling: message });
}

export function rulingMessage(tournament: Tournament, ruling: LoggedRuling): Message {
  if (ruling.type === 'latecomer') return clubMessage('ruling.latecomer', { name: ruling.name });
  if ('player' in ruling) return clubMessage(`ruling.${ruling.type}`, { name: tournament.nameOf(ruling.player) });
  if (!('board' in ruling)) return clubMessage(`ruling.${ruling.type}`);
  const [first = '', second = ''] = tournament.boardAt(ruling)?.players.map((id) => tournament.nameOf(id ?? 0)) ?? [];
  if (ruling.type === 'time') {
    const { seat, seconds } = ruling;
    const name = seat === 0 ? first : second;
    if (seconds % 60 === 0) return clubMessage('ruling.minutes', { name, minutes: seconds / 60 });
    return clubMessage('ruling.seconds', { name, seconds });
  }
  const message = resultMessage(ruling, first, second);
  if (!ruling.previous || ruling.previous === ruling.result) return message;
  return clubMessage('ruling.corrected', { ruling: message, previous: resultSign(ruling.previous) });
}

function resultMessage({ result, isForfeit }: Omit<Board, 'players'>, first: string, second: string): Message {
  if (result === 'draw') return clubMessage('ruling.draw', { first, second });
  if (result === '0-0') return clubMessage('ruling.both-absent', { first, second });
  const [winner, loser] = result === '1-0' ? [first, second] : [second, first];
  return clubMessage(isForfeit ? 'ruling.no-show' : 'ruling.win', { winner, loser });
}
