import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ProblemText } from '../../components/fields.tsx';
import { ShareLink } from '../../online/share.tsx';
import { newTournamentLink, tournamentLink } from '../../site.ts';
import { type OrganiserApi, tournamentUrl } from '../api.ts';
import { forgetTournament } from '../credentials.ts';
import { say } from '../text.ts';
import { useRequest } from '../use-request.ts';

const FORMATS = ['csv', 'pgn', 'trf'] as const;

interface MoreProps {
  readonly api: OrganiserApi;
  readonly title: string;
}

/** The downloads, the links, and deleting the tournament. */
export function More({ api, title }: MoreProps): VNode {
  const { id, token } = api;
  const [isConfirming, setConfirming] = useState(false);
  return (
    <div class="setup more">
      <div class="field">
        <span>{say('more.download')}</span>
        <div class="buttons">
          {FORMATS.map((format) => (
            <a key={format} class="button" href={tournamentUrl(id, `/export?format=${format}`)} download>
              {say(`more.${format}`)}
            </a>
          ))}
        </div>
      </div>
      <ShareLink label={say('more.wall-link')} path={tournamentLink(id, 'wall')} help={say('more.wall-help')} />
      {/* Folded away, since this screen may be on the projector. */}
      <details>
        <summary>{say('more.other-device')}</summary>
        <ShareLink
          label={say('more.private-link')}
          path={tournamentLink(id, undefined, { organiser: token })}
          help={say('more.private-help')}
        />
      </details>
      <div class="buttons">
        <Button icon="delete" onClick={() => setConfirming(true)}>
          {say('more.delete')}
        </Button>
      </div>
      {isConfirming && <DeleteDialog api={api} title={title} onClose={() => setConfirming(false)} />}
    </div>
  );
}

function DeleteDialog({ api, title, onClose }: MoreProps & { onClose(): void }): VNode {
  const request = useRequest();
  async function remove(): Promise<void> {
    if (!(await request.send(() => api.delete()))) return;
    forgetTournament(api.id);
    location.replace(newTournamentLink());
  }
  return (
    <Dialog heading={say('more.confirm-delete', { title })} onClose={onClose}>
      <p class="quiet detail">{say('more.delete-detail')}</p>
      <div class="setup">
        <ProblemText problem={request.problem} />
        <div class="buttons">
          <Button onClick={onClose}>{say('club.cancel')}</Button>
          <Button primary disabled={request.isPending} onClick={() => void remove()}>
            {say('more.delete-it')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
