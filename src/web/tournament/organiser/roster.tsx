import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerId } from '../../../tournament/board.ts';
import type { Player, Tournament } from '../../../tournament/tournament.ts';
import { Button } from '../../components/button.tsx';
import { NameField, OptionField, ProblemText } from '../../components/fields.tsx';
import { PlayerName } from '../../components/sentence.tsx';
import type { OrganiserApi } from '../api.ts';
import { listNames, say } from '../text.ts';
import { useNameSearch } from '../use-name-search.tsx';
import { useRequest } from '../use-request.ts';
import { keptApartFrom, PlayerDialog } from './player-dialog.tsx';

/** The players, with whether each has joined. It adds a latecomer, locks entry, and opens each player's dialog. */
export function Roster({ api, tournament }: { readonly api: OrganiserApi; readonly tournament: Tournament }): VNode {
  const request = useRequest();
  const [name, setName] = useState('');
  const [added, setAdded] = useState<string>();
  const [opened, setOpened] = useState<PlayerId>();
  const { shown, searchField } = useNameSearch(tournament.people);
  const openedPlayer = tournament.player(opened ?? 0);

  async function addLatecomer(event: Event): Promise<void> {
    event.preventDefault();
    const view = await request.send(() => api.act({ action: 'add', name }));
    setAdded(view?.players.at(-1)?.name);
    if (view) setName('');
  }

  return (
    <div class="roster">
      <form class="pair" onSubmit={addLatecomer}>
        <NameField label={say('roster.latecomer')} value={name} onChange={setName} />
        <Button submits disabled={request.isPending}>
          {say('roster.add')}
        </Button>
      </form>
      <OptionField
        spec={{ kind: 'boolean', label: say('roster.lock'), help: say('roster.lock-help'), default: false }}
        value={tournament.isLocked}
        onChange={(isOn) => void request.send(() => api.act({ action: isOn ? 'lock' : 'unlock' }))}
      />
      <div aria-live="polite">
        {added && (
          <p class="ruled">
            {say('roster.added', { name: added })} {tournament.isLocked && say('roster.free-locked')}
          </p>
        )}
        <ProblemText problem={request.problem} />
      </div>
      {searchField}
      <ul class="name-grid">
        {shown.map((player) => (
          <li
            key={player.id}
            data-joined={player.hasJoined || undefined}
            data-withdrawn={player.isWithdrawn || undefined}
          >
            <Button onClick={() => setOpened(player.id)}>
              <PlayerName name={player.name} /> <small>{describePlayer(tournament, player)}</small>
            </Button>
          </li>
        ))}
      </ul>
      {openedPlayer && (
        <PlayerDialog api={api} tournament={tournament} player={openedPlayer} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}

function describePlayer(tournament: Tournament, { id, hasJoined, isWithdrawn }: Player): string {
  if (isWithdrawn) return say('club.withdrawn');
  const status = say(hasJoined ? 'organiser.joined' : 'organiser.not-joined');
  const names = keptApartFrom(tournament, id).map((other) => tournament.nameOf(other));
  return names.length === 0 ? status : `${status} · ${say('roster.apart-from', { names: listNames(names) })}`;
}
