import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { SEATS, type Seat } from '../../../core/seat.ts';
import type { BoardResult } from '../../../tournament/board.ts';
import type { BoardPlace } from '../../../tournament/events.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ProblemText, SelectField } from '../../components/fields.tsx';
import { matchLink } from '../../site.ts';
import type { OrganiserApi } from '../api.ts';
import { say } from '../text.ts';
import { useRequest } from '../use-request.ts';

const MINUTE_CHOICES = ['1', '2', '5', '10', '30'];

interface BoardDialogProps {
  readonly api: OrganiserApi;
  readonly tournament: Tournament;
  readonly place: BoardPlace;
  onClose(): void;
}

interface Verdict {
  readonly result: BoardResult;
  readonly isForfeit: boolean;
}

/** Gives or corrects a board's result, or adds time to one of its clocks. */
export function BoardDialog({ api, tournament, place, onClose }: BoardDialogProps): VNode {
  const { players = [], result: known = null, isForfeit: wasForfeit = false, match } = tournament.boardAt(place) ?? {};
  const [first = '', second = ''] = players.map((id) => tournament.nameOf(id ?? 0));
  const request = useRequest();
  const group = useId();
  // Choosing and saving are two steps, because a result ends the game and a stray tap must not.
  const [chosen, setChosen] = useState<Verdict>();
  const [minutes, setMinutes] = useState('2');
  const marked = chosen ?? { result: known, isForfeit: wasForfeit };

  async function save(): Promise<void> {
    if (chosen && (await request.send(() => api.giveResult({ ...place, ...chosen })))) onClose();
  }

  async function addTime(seat: Seat): Promise<void> {
    const action = { action: 'time', ...place, seat, seconds: 60 * Number(minutes) } as const;
    if (await request.send(() => api.act(action))) onClose();
  }

  const choice = (label: string, result: BoardResult, isForfeit = false): VNode => (
    <label>
      <input
        type="radio"
        name={group}
        checked={marked.result === result && marked.isForfeit === isForfeit}
        onChange={() => setChosen({ result, isForfeit })}
      />
      {label}
    </label>
  );
  return (
    <Dialog heading={say('result.heading', { board: place.board, first, second })} onClose={onClose}>
      <div class="setup board-dialog">
        <div class="field">
          <span>{say(known === null ? 'result.enter' : 'result.correct')}</span>
          <fieldset class="segments" aria-label={say('result.enter')}>
            {choice(say('result.wins', { name: first }), '1-0')}
            {choice(say('result.draw'), 'draw')}
            {choice(say('result.wins', { name: second }), '0-1')}
          </fieldset>
          <fieldset class="segments" aria-label={say('result.no-show')}>
            {choice(say('result.absent', { name: first }), '0-1', true)}
            {choice(say('result.both-absent'), '0-0', true)}
            {choice(say('result.absent', { name: second }), '1-0', true)}
          </fieldset>
          {known === null && <small>{say('result.ends-game')}</small>}
        </div>
        {known === null && tournament.header.clock && (
          <details>
            <summary>{say('result.add-time')}</summary>
            <div class="pair">
              <SelectField
                label={say('result.minutes')}
                value={minutes}
                onChange={setMinutes}
                choices={MINUTE_CHOICES.map((each) => [each, each])}
              />
              {SEATS.map((seat) => (
                <Button key={seat} disabled={request.isPending} onClick={() => void addTime(seat)}>
                  {say('result.give-time', { name: seat === 0 ? first : second })}
                </Button>
              ))}
            </div>
          </details>
        )}
        <ProblemText problem={request.problem} />
        <div class="buttons">
          <a class="button" href={matchLink(match ?? '')} target="_blank" rel="noopener">
            {say('club.watch')}
          </a>
          <Button onClick={onClose}>{say('club.cancel')}</Button>
          <Button primary disabled={!chosen || request.isPending} onClick={() => void save()}>
            {say('result.save')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
