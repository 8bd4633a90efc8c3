import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RemoteSession, RemoteView } from '../../session/remote/remote-session.ts';
import { describeTimeControl } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { Icon } from '../components/icons.tsx';
import { CommandButtons } from '../table/command-buttons.tsx';
import { ExportDialog } from '../table/export-dialog.tsx';
import { joinSentences } from '../table/prompts.tsx';
import type { TableTools } from '../table/state.ts';
import { t, translate } from '../translate.ts';
import { api } from './api.ts';
import { LinksDialog } from './links-dialog.tsx';

interface ControlsProps extends TableTools {
  readonly session: RemoteSession;
  readonly view: RemoteView;
  readonly token: string | undefined;
}

/** The controls of an online match: the session's commands, the match's links, and its export. */
export function Controls({ session, view, token, ply, askHint }: ControlsProps): VNode {
  const [dialog, setDialog] = useState<VNode>();
  const { id, seat, clock, game, rules } = view;
  const close = (): void => setDialog(undefined);
  const clockText = clock
    ? t('online.clock', { control: translate(describeTimeControl(clock)) })
    : t('online.no-clock');

  function openExport(): void {
    // The whole record of a game with secrets is never given out.
    const savedGameLink = rules.secrets ? undefined : api.matchUrl(id, '/export?format=json');
    setDialog(
      <ExportDialog
        game={game}
        transcript={view.transcript()}
        ply={ply}
        savedGameLink={savedGameLink}
        onClose={close}
      />,
    );
  }

  return (
    <section class="card controls" aria-label={t('play.controls')}>
      <p class="quiet">{joinSentences(seat === null ? t('online.watching') : undefined, clockText)}</p>
      <div class="control-buttons">
        <CommandButtons session={session} view={view} askHint={askHint} />
        <Button icon="link" onClick={() => setDialog(<LinksDialog id={id} token={token} onClose={close} />)}>
          {t('online.links')}
        </Button>
        {game.exchange ? (
          <Button icon="export" onClick={openExport}>
            {t('web.export')}
          </Button>
        ) : (
          <a class="button" href={api.matchUrl(id, '/export')} download>
            <Icon name="export" />
            {t('web.export')}
          </a>
        )}
      </div>
      {dialog}
    </section>
  );
}
