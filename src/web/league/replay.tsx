import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Status } from '../../core/game.ts';
import { messageOf } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import { opponent, SEATS } from '../../core/seat.ts';
import { Match } from '../../match/match.ts';
import { errorOutputFile, gameFile, type LeagueGame } from '../../view/league-report.ts';
import { outcomeSentence, turnSentence } from '../../view/sentences.ts';
import type { IconName } from '../components/icons.tsx';
import { SoundToggle } from '../components/toggles.tsx';
import { skinOf } from '../skins/skins.tsx';
import { StudyTable } from '../study/study-table.tsx';
import type { Action } from '../table/actions.tsx';
import { MoveList } from '../table/move-list.tsx';
import { useKeys } from '../table/use-keys.ts';
import { asSentence, joinSentences, sceneText } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import { gamesOf, type League, namesIn, seatOf } from './league.ts';
import { linkTo, type Route } from './route.ts';
import { Screen } from './screen.tsx';
import { describeForfeits, text } from './text.ts';

interface ReplayProps {
  readonly league: League;
  readonly played: LeagueGame;
  readonly route: Route;
}

/** One game on the web app's table. The page holds only the moves, and plays them through the rules. */
export function Replay(props: ReplayProps): VNode {
  const { league, played, route } = props;
  const { options, moves: history } = played;
  const match = useMemo(() => Match.create(league.game, { options, history }), [played]);
  const backLabel = text(route.bot === undefined ? 'league.crosstable' : 'league.games');
  return (
    <Screen
      title={`${text('league.game', { number: played.number })}: ${namesIn(league, played).join(' – ')}`}
      back={{ label: backLabel, href: linkTo({ ...route, game: undefined }) }}
      toggles={<SoundToggle />}
      isTable={match.ok}
    >
      {match.ok ? (
        <ReplayTable {...props} match={match.value} />
      ) : (
        <p class="notice">{text('league.not-replayed', { cause: translate(messageOf(match.error)) })}</p>
      )}
    </Screen>
  );
}

function ReplayTable({ league, played, route, match }: ReplayProps & { readonly match: Match }): VNode {
  const last = played.moves.length;
  const ownSeat = seatOf(played, route.bot);
  const [ply, setPly] = useState(last);
  const [viewer, setViewer] = useState(ownSeat);
  const history = useMemo(() => match.seenBy(viewer).history, [viewer]);
  const scene = useMemo(() => match.seenBy(viewer).sceneAt(ply), [viewer, ply]);
  const names = namesIn(league, played);
  const status: Status = ply === last ? { kind: 'over', ...played.outcome } : match.rules.status(match.stateAt(ply));
  const forfeits = describeForfeits(played, names);

  const clamp = (wanted: number): number => Math.max(0, Math.min(wanted, last));
  const stepping = { ply, isLookingBack: ply < last, goTo: (wanted: number) => setPly(clamp(wanted)) };
  const back = (): void => setPly((shown) => clamp(shown - 1));
  const forward = (): void => setPly((shown) => clamp(shown + 1));
  const toStart = (): void => setPly(0);
  const toEnd = (): void => setPly(last);
  useKeys(useRef(document.documentElement), { ArrowLeft: back, ArrowRight: forward, Home: toStart, End: toEnd });

  const listed = gamesOf(league, route);
  function goToGame(label: string, icon: IconName, step: number): Action {
    const other = listed[listed.indexOf(played) + step];
    return { label, icon, onChoose: other && (() => location.replace(linkTo({ ...route, game: other.number }))) };
  }

  return (
    <StudyTable
      kind="review"
      title={translate(league.game.title)}
      game={league.game}
      options={played.options}
      names={names}
      status={status}
      scene={scene}
      facing={viewer}
      prompt={{ id: 'replay', sentence: describePosition(played, status, scene) }}
      shown={[
        { label: text('league.start'), icon: 'first', onChoose: ply > 0 ? toStart : undefined },
        { label: t('study.back'), icon: 'previous', onChoose: ply > 0 ? back : undefined },
        { label: t('study.forward'), icon: 'next', onChoose: ply < last ? forward : undefined },
        { label: text('league.end'), icon: 'last', onChoose: ply < last ? toEnd : undefined },
      ]}
      inMenu={[
        goToGame(text('league.next-game'), 'next', 1),
        goToGame(text('league.previous-game'), 'previous', -1),
        match.hasSecrets && {
          label: text('league.other-side'),
          icon: 'exchange',
          onChoose: () => setViewer(opponent(viewer)),
        },
        { label: text('league.game-pgn'), icon: 'export', href: gameFile(played.number) },
      ]}
    >
      {() => (
        <>
          <div class="league-notes">
            {forfeits && <p class="notice league-forfeit">{forfeits}</p>}
            {match.hasSecrets && <p class="quiet">{text('league.secrets', { name: names[viewer] })}</p>}
            {SEATS.filter((seat) => played.hasErrorOutput[seat]).map((seat) => (
              <a
                key={seat}
                class="league-log-link"
                href={errorOutputFile({ id: played.players[seat], name: names[seat] }, played.number)}
              >
                {text('league.error-output', { name: names[seat] })}
              </a>
            ))}
          </div>
          <MoveList state={{ history, names }} skin={skinOf(scene)} stepping={stepping} />
        </>
      )}
    </StudyTable>
  );
}

/** The status line, with `{0}` and `{1}` for the names. */
function describePosition({ forfeits }: LeagueGame, status: Status, scene: Scene): string {
  if (status.kind === 'over') {
    const hasNoResult = !forfeits.includes(null);
    return hasNoResult ? text('league.neither-started') : translate(outcomeSentence(status, scene, []));
  }
  const next = status.kind === 'turn' ? translate(turnSentence(status.seat)) : text('league.chance-turn');
  return joinSentences(asSentence(sceneText(scene.report)), sceneText(scene.note), next);
}
