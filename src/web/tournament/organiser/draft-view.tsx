import './draft.css';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { isLevel } from '../../../bots/levels.ts';
import type { Pairing, PlayerId } from '../../../tournament/board.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { pairingWarnings } from '../../../tournament/warnings.ts';
import { Button } from '../../components/button.tsx';
import { ProblemText, SelectField } from '../../components/fields.tsx';
import { PlayerName } from '../../components/sentence.tsx';
import { choiceOfBot, levelChoices } from '../../computer/levels.ts';
import { translate } from '../../translate.ts';
import type { OrganiserApi } from '../api.ts';
import { sideNames } from '../tables.tsx';
import { formatPoints, say } from '../text.ts';
import { useRequest } from '../use-request.ts';
import type { Draft } from './use-draft.ts';

const BYE = '';

interface DraftViewProps {
  readonly api: OrganiserApi;
  readonly tournament: Tournament;
  readonly draft: Draft;
}

/** The next round's boards, to look over, change and start. */
export function DraftView({ api, tournament, draft }: DraftViewProps): VNode {
  const { pairings, byes } = draft;
  const round = tournament.rounds.length + 1;
  const request = useRequest();
  const [chosen, setChosen] = useState<PlayerId>();
  const selected = pairings?.some((pairing) => pairing.includes(chosen ?? 0)) ? chosen : undefined;
  const odd = pairings?.flatMap(([first, second]) => (second === null && !byes.includes(first) ? first : [])) ?? [];
  const absent = tournament.active.filter((id) => !tournament.player(id)?.hasJoined).length;

  function tap(player: PlayerId): void {
    if (selected !== undefined && selected !== player) draft.swap(selected, player);
    setChosen(selected === undefined ? player : undefined);
  }

  function toggleBye(player: PlayerId): void {
    draft.propose(byes.includes(player) ? byes.filter((id) => id !== player) : [...byes, player]);
    setChosen(undefined);
  }

  const name = tournament.nameOf(selected ?? 0);
  return (
    <div class="draft">
      <div class="toolbar">
        <h3>{say('draft.heading', { round })}</h3>
        <Button disabled={!pairings} onClick={() => print()}>
          {say('organiser.print')}
        </Button>
      </div>
      <ProblemText problem={draft.problem} />
      {draft.problem && <Button onClick={() => draft.propose(byes)}>{say('draft.try-again')}</Button>}
      {draft.hasLostSwaps && <p class="ruled">{say('draft.changed')}</p>}
      {pairings && <DraftBoards tournament={tournament} pairings={pairings} selected={selected} onTap={tap} />}
      {!pairings && !draft.problem && <p class="quiet empty">{say('draft.pairing')}</p>}
      {(odd.length > 0 || tournament.computerLevel !== null) && (
        <SelectField
          label={say('draft.odd-seat')}
          value={choiceOfBot(tournament.computerLevel ?? BYE)}
          onChange={(level) => void request.send(() => api.act({ action: 'computer', level: level || null }))}
          choices={[
            [BYE, say('draft.odd-bye')],
            ...levelChoices(undefined)
              .filter(([value]) => isLevel(value))
              .map(([value, level]) => [value, say('draft.odd-computer', { level })] as const),
          ]}
        />
      )}
      <footer>
        <ProblemText problem={request.problem} />
        <small aria-live="polite">
          {selected === undefined ? say('draft.help') : say('draft.selected', { name })}{' '}
          {selected === undefined && absent > 0 && say('draft.not-joined', { count: absent })}
        </small>
        <div class="buttons">
          {selected !== undefined && selected !== tournament.housePlayer && !odd.includes(selected) && (
            <Button onClick={() => toggleBye(selected)}>
              {say(byes.includes(selected) ? 'draft.take-bye' : 'draft.give-bye', { name })}
            </Button>
          )}
          <Button onClick={draft.close}>{say('club.cancel')}</Button>
          <Button
            primary
            disabled={!pairings || request.isPending}
            onClick={() => void request.send(() => api.startRound({ round, pairings }))}
          >
            {say('draft.start', { round })}
          </Button>
        </div>
      </footer>
    </div>
  );
}

interface DraftBoardsProps {
  readonly tournament: Tournament;
  readonly pairings: readonly Pairing[];
  readonly selected: PlayerId | undefined;
  onTap(player: PlayerId): void;
}

function DraftBoards({ tournament, pairings, selected, onTap }: DraftBoardsProps): VNode {
  const warnings = useMemo(() => pairingWarnings(tournament, pairings), [pairings]);
  const points = new Map(tournament.standings.map((standing) => [standing.player, standing.points]));
  // The computer cannot take a bye, so it cannot be swapped with someone who has one.
  const isStuck = (a: PlayerId | undefined, b: PlayerId | undefined): boolean =>
    a !== undefined &&
    a === tournament.housePlayer &&
    pairings.some(([first, second]) => first === b && second === null);

  const nameButton = (player: PlayerId): VNode => (
    <button
      type="button"
      class="button"
      aria-pressed={player === selected}
      disabled={isStuck(player, selected) || isStuck(selected, player)}
      onClick={() => onTap(player)}
    >
      <PlayerName name={tournament.nameOf(player)} />{' '}
      {tournament.rounds.length > 0 && points.has(player) && <small>{formatPoints(points.get(player) ?? 0)}</small>}
    </button>
  );
  return (
    <ol class="draft-boards">
      <li class="quiet" aria-hidden="true">
        <span />
        {sideNames(tournament).map((side) => (
          <small key={side}>{side}</small>
        ))}
      </li>
      {pairings.map(([first, second], index) => (
        <li key={index}>
          <span class="quiet">{index + 1}</span>
          {nameButton(first)}
          {second === null ? <i>{say('club.bye')}</i> : nameButton(second)}
          {warnings[index]?.length !== 0 && <small class="warning">{warnings[index]?.map(translate).join(' ')}</small>}
        </li>
      ))}
    </ol>
  );
}
