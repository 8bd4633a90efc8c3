import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RemoteSession, RemoteView } from '../../session/remote/remote-session.ts';
import { newMatchLink } from '../site.ts';
import { analyseMatchAction, reviewAction } from '../study/actions.ts';
import { type Action, ActionBar } from '../table/actions.tsx';
import { ExportDialog } from '../table/export-dialog.tsx';
import type { TableTools } from '../table/state.ts';
import { useCommands } from '../table/use-commands.tsx';
import { t } from '../translate.ts';
import { api } from './api.ts';
import { LinksDialog } from './links-dialog.tsx';

interface OnlineActionsProps {
  readonly session: RemoteSession;
  readonly view: RemoteView;
  readonly token: string | undefined;
  readonly tools: TableTools;
  onReview(): void;
  /** Given in a tournament. */
  readonly onStandings: (() => void) | undefined;
}

/** The actions of an online match: the session's commands, the match's links, and its export. */
export function OnlineActions({ session, view, token, tools, onReview, onStandings }: OnlineActionsProps): VNode {
  const [dialog, setDialog] = useState<'links' | 'export'>();
  const commands = useCommands(session, view, tools);
  const { id, seat, game, rules, status } = view;
  const close = (): void => setDialog(undefined);

  const links: Action = { label: t('online.links'), icon: 'link', onChoose: () => setDialog('links') };
  const exportAction: Action = game.exchange
    ? { label: t('web.export'), icon: 'export', onChoose: () => setDialog('export') }
    : { label: t('web.export'), icon: 'export', href: api.matchUrl(id, '/export'), downloads: true };
  const newMatch: Action = { label: t('play.new-match'), icon: 'plus', href: newMatchLink(game.id) };
  // The computer gives hints, and agrees to no draw.
  const offersDraw = !view.allowsHints || view.canClaimDraw;
  const isPlaying = seat !== null && status.kind !== 'over';
  const standings: Action | undefined = onStandings && {
    label: t('online.standings'),
    icon: 'people',
    onChoose: onStandings,
  };
  const forPlay = [standings ?? commands.takeBack, offersDraw ? commands.draw : commands.hint, commands.giveUp];
  // A player who left a tournament's page for a link would miss the start of the next round.
  const forAnyone = standings ? [exportAction] : [analyseMatchAction(view, tools.ply), links, exportAction, newMatch];

  return (
    <>
      <ActionBar
        tools={tools}
        shown={isPlaying ? forPlay : [standings, ...forAnyone]}
        inMenu={
          isPlaying ? [view.allowsHints && offersDraw && commands.hint, reviewAction(view, onReview), ...forAnyone] : []
        }
      />
      {commands.dialog}
      {dialog === 'links' && <LinksDialog id={id} token={token} onClose={close} />}
      {dialog === 'export' && (
        <ExportDialog
          game={game}
          transcript={view.transcript()}
          ply={tools.ply}
          // The whole record of a game with secrets is never given out.
          savedGameLink={rules.secrets ? undefined : api.matchUrl(id, '/export?format=json')}
          onClose={close}
        />
      )}
    </>
  );
}
