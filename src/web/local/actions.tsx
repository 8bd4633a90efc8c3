import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Exported } from '../../core/exchange.ts';
import type { BooleanOption } from '../../core/options.ts';
import { importedText } from '../library/imported-text.ts';
import { newMatchLink, SERVER } from '../site.ts';
import { analyseMatchAction, reviewAction } from '../study/actions.ts';
import { type Action, ActionBar } from '../table/actions.tsx';
import { ExportDialog } from '../table/export-dialog.tsx';
import type { TableTools } from '../table/state.ts';
import { useCommands } from '../table/use-commands.tsx';
import { t, translate } from '../translate.ts';
import type { LocalProps } from './local-page.tsx';

interface LocalActionsProps extends LocalProps {
  readonly tools: TableTools;
  onReview(): void;
}

/** The actions at one screen: the session's commands, and around them the players, the next game, import and export. */
export function LocalActions({ model, view, tools, onReview }: LocalActionsProps): VNode {
  const { session, game, dialog } = model;
  const isBeforeGame = model.phase.value !== 'playing';
  const commands = useCommands(session, view, tools, isBeforeGame);

  function switchFor(name: string, { label }: BooleanOption): Action {
    const isOn = view.options[name] === true;
    function start(): void {
      const started = session.startMatch({ options: { [name]: !isOn } });
      if (!started.ok) tools.showRefusal(started.error);
    }
    return { label: translate(label), icon: 'options', isOn, onChoose: () => model.confirmIfUnderWay(start) };
  }

  const prominent = Object.entries(game.options).filter(([, spec]) => spec.prominent);
  const switches = prominent.flatMap(([name, spec]) => (spec.kind === 'boolean' ? switchFor(name, spec) : []));
  const openNewGame = (): void => model.open({ kind: 'new-game' });
  const canRestart = !isBeforeGame && view.commands.includes('restart');
  const pause: Action | null = view.clock && {
    label: t('play.pause'),
    icon: 'pause',
    onChoose: view.commands.includes('pause') ? () => void session.send({ type: 'pause' }) : undefined,
  };
  // There is room for four beside the menu.
  const timely = view.canClaimDraw ? commands.draw : pause;
  const hasRoomForHint = switches.length + (timely ? 1 : 0) < 2;
  const isOver = view.status.kind === 'over';
  const analyse = analyseMatchAction(view, tools.ply);

  return (
    <>
      <ActionBar
        tools={tools}
        shown={[
          commands.takeBack,
          hasRoomForHint && ((isOver && analyse) || commands.hint),
          timely,
          switches[0],
          // Before a game, the prompt has a button called New game.
          isBeforeGame || prominent.length > switches.length
            ? { label: t('local.options'), icon: 'options', onChoose: openNewGame }
            : { label: t('local.new-game'), icon: 'plus', onChoose: openNewGame },
        ]}
        inMenu={[
          !hasRoomForHint && commands.hint,
          ...switches.slice(1),
          view.canClaimDraw ? pause : commands.draw,
          commands.giveUp,
          reviewAction(view, onReview),
          !(isOver && hasRoomForHint) && analyse,
          {
            label: t('play.restart'),
            icon: 'restart',
            onChoose: canRestart ? () => model.confirmIfUnderWay(() => session.send({ type: 'restart' })) : undefined,
          },
          { label: t('web.players'), icon: 'people', onChoose: () => model.open({ kind: 'players' }) },
          game.exchange && {
            label: t('import.heading'),
            icon: 'import',
            onChoose: () => model.open({ kind: 'import' }),
          },
          game.exchange && { label: t('web.export'), icon: 'export', onChoose: () => model.open({ kind: 'export' }) },
          SERVER && { label: t('local.play-online'), icon: 'link', href: newMatchLink(game.id) },
          { label: t('local.leave'), icon: 'leave', onChoose: () => model.askToLeave() },
        ]}
      />
      {commands.dialog}
      {dialog.value?.kind === 'export' && <LocalExport model={model} view={view} ply={tools.ply} />}
    </>
  );
}

function LocalExport({ model, view, ply }: LocalProps & { readonly ply: number }): VNode {
  const [original, setOriginal] = useState<Exported>();
  useEffect(() => void importedText(model.session.match.record).then(setOriginal), [view.version]);
  return (
    <ExportDialog
      game={model.game}
      transcript={view.transcript()}
      ply={ply}
      original={original}
      onClose={model.closeDialog}
    />
  );
}
