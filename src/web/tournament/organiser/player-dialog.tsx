import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerId } from '../../../tournament/board.ts';
import type { OrganiserAction } from '../../../tournament/organiser.ts';
import type { Player, Tournament } from '../../../tournament/tournament.ts';
import { Button } from '../../components/button.tsx';
import { CloseFooter, Dialog } from '../../components/dialog.tsx';
import { ProblemText, SelectField } from '../../components/fields.tsx';
import { ShareLink } from '../../online/share.tsx';
import { tournamentLink } from '../../site.ts';
import type { OrganiserApi } from '../api.ts';
import { say } from '../text.ts';
import { useRequest } from '../use-request.ts';

interface PlayerDialogProps {
  readonly api: OrganiserApi;
  readonly tournament: Tournament;
  readonly player: Player;
  onClose(): void;
}

export function keptApartFrom({ apart }: Tournament, player: PlayerId): PlayerId[] {
  return apart.filter((pair) => pair.includes(player)).flatMap((pair) => pair.filter((id) => id !== player));
}

/** What the organiser can do about one player. */
export function PlayerDialog({ api, tournament, player, onClose }: PlayerDialogProps): VNode {
  const { id, name, hasJoined, isWithdrawn } = player;
  const request = useRequest();
  const [token, setToken] = useState<string>();
  const [chosen, setChosen] = useState('');
  const apart = keptApartFrom(tournament, id);
  const others = tournament.people.filter((other) => other.id !== id && !apart.includes(other.id));
  const toSeparate = others.find((other) => String(other.id) === chosen);
  const act = (action: OrganiserAction): Promise<unknown> => request.send(() => api.act(action));
  const actAndClose = (action: OrganiserAction): void => void act(action).then((isDone) => isDone && onClose());
  const setApart = (other: PlayerId, isApart: boolean): void =>
    void act({ action: 'apart', players: [id, other], isApart });

  async function move(): Promise<void> {
    setToken((await request.send(() => api.replaceToken(id)))?.token);
  }

  const choice = (label: string, help: string, onClick: () => void): VNode => (
    <div class="field">
      <Button disabled={request.isPending} onClick={onClick}>
        {label}
      </Button>
      <small>{help}</small>
    </div>
  );
  const freeHelp = [say('roster.free-help'), ...(tournament.isLocked ? [say('roster.free-locked')] : [])].join(' ');
  const leaving = isWithdrawn ? 'return' : 'withdraw';
  return (
    <Dialog heading={<bdi>{name}</bdi>} onClose={onClose}>
      <div class="setup">
        {token ? (
          <ShareLink
            label={say('roster.link', { name })}
            path={tournamentLink(api.id, 'player', { player: token })}
            help={say('roster.link-help')}
          />
        ) : (
          <>
            {choice(say(`roster.${leaving}`), say(`roster.${leaving}-help`), () =>
              actAndClose({ action: leaving, player: id }),
            )}
            {hasJoined && choice(say('roster.free'), freeHelp, () => actAndClose({ action: 'free', player: id }))}
            {choice(say('roster.move'), say('roster.move-help'), () => void move())}
            <div class="field">
              <div class="pair">
                <SelectField
                  label={say('roster.keep-apart')}
                  value={toSeparate ? chosen : ''}
                  onChange={setChosen}
                  choices={[
                    ['', say('roster.choose')],
                    ...others.map((other) => [String(other.id), other.name] as const),
                  ]}
                />
                <Button disabled={!toSeparate} onClick={() => toSeparate && setApart(toSeparate.id, true)}>
                  {say('roster.save-apart')}
                </Button>
              </div>
              <small>{say('roster.apart-help')}</small>
              {apart.map((other) => (
                <Button key={other} onClick={() => setApart(other, false)}>
                  {say('roster.allow', { name: tournament.nameOf(other) })}
                </Button>
              ))}
            </div>
          </>
        )}
        <ProblemText problem={request.problem} />
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}
