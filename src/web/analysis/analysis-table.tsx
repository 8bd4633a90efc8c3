import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { AnalysisSession } from '../../analysis/analysis-session.ts';
import type { MoveNode } from '../../analysis/move-tree.ts';
import { SHAPE_COLOURS } from '../../analysis/shapes.ts';
import type { MoveInfo, Rules } from '../../core/game.ts';
import { describeMoves, randomMove } from '../../core/moves.ts';
import type { Problem } from '../../core/result.ts';
import type { Scene } from '../../core/scene.ts';
import { outcomeSentence, sideName } from '../../view/sentences.ts';
import { resultNotes } from '../advice/notes.ts';
import { Button, IconButton } from '../components/button.tsx';
import { engine as enginePreference } from '../device/preferences.ts';
import { skinOf } from '../skins/skins.tsx';
import { type Drawing, drawingOfMove } from '../study/shapes-layer.tsx';
import { namesOrSides, StudyTable } from '../study/study-table.tsx';
import type { Prompt } from '../table/state.ts';
import { TypedMove } from '../table/typed-move.tsx';
import { asSentence, joinSentences, numberedMoveText, sceneText, spokenMove } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import type { AnalysisPageModel } from './analysis-page-model.ts';
import { AnalysisDialog, type DialogKind } from './dialogs.tsx';
import { EnginePanel } from './engine-panel.tsx';
import { TreeView } from './tree-view.tsx';
import { type DrawingTools, useDrawing } from './use-drawing.ts';
import { LINES_SHOWN, useEngine } from './use-engine.ts';

interface AnalysisTableProps {
  readonly title: string;
  readonly model: AnalysisPageModel;
  onEdit(): void;
  onReview(): void;
}

export function AnalysisTable({ title, model, onEdit, onReview }: AnalysisTableProps): VNode {
  void model.version.value;
  const session = model.session.value;
  const { analysis, current } = session;
  const { game, rules, options, root } = analysis;
  const { state, parent, children } = current;
  const { scene, moves } = useMemo(() => ({ scene: rules.scene(state), moves: movesOn(rules, state) }), [current]);
  const [dialog, setDialog] = useState<DialogKind>();
  const drawing = useDrawing(session);
  const isEngineOn = enginePreference.current.value === 'on';
  const engine = useEngine(analysis, state, isEngineOn);
  const names = namesOrSides(game, analysis.names);
  const status = rules.status(state);

  const assessment = engine.answer?.ok ? engine.answer.value : undefined;
  const choices = assessment?.choices ?? assessment?.lines ?? [];
  const notes = assessment && resultNotes(scene.board, moves, { best: assessment.best, choices }, rules);
  const suggestions = (assessment?.lines ?? [])
    .slice(0, LINES_SHOWN)
    .flatMap(({ move }, rank) =>
      drawingOfMove(
        scene.board,
        moves.find(({ id }) => id === move),
        rank === 0 ? 'best' : 'other',
      ),
    )
    .filter(({ cells }) => !notes?.has(cells[0] ?? ''));
  const drawn = current.shapes.map(({ from, to, colour }): Drawing => ({ cells: [from, to], kind: colour }));

  function onMove(text: string): Problem | undefined {
    const played = session.play(text);
    return played.ok ? undefined : played.error;
  }
  function openMoveDialog(node: MoveNode): void {
    session.goTo(node);
    setDialog('move');
  }
  const open = (kind: DialogKind) => (): void => setDialog(kind);
  const back = (): void => session.goTo(session.current.parent);
  const forward = (): void => session.goTo(session.current.children[0]);
  const notice = model.notices.value.map(translate).join(' ');

  return (
    <>
      <StudyTable
        kind="analysis"
        title={title}
        game={game}
        options={options}
        names={names}
        status={status}
        scene={scene}
        facing={0}
        input={status.kind === 'over' || drawing.pen ? undefined : { rules, state, moves, onMove }}
        cellInput={drawing.cellInput}
        handlers={drawing.handlers}
        drawings={[...suggestions.reverse(), ...drawn]}
        notes={notes}
        narration={current.ply && asSentence(spokenMove(current.ply))}
        prompt={drawing.pen ? drawingPrompt(session, drawing) : positionPrompt(session, scene)}
        keys={{
          ArrowLeft: back,
          ArrowRight: forward,
          ArrowUp: () => session.switchVariation(-1),
          ArrowDown: () => session.switchVariation(1),
          Home: () => session.goTo(root),
          End: () => session.goTo(session.current.lineEnd),
        }}
        shown={[
          { label: t('study.back'), icon: 'previous', onChoose: parent && back },
          { label: t('study.forward'), icon: 'next', onChoose: children[0] && forward },
          { label: t('board.edit-move'), icon: 'comment', onChoose: open('move') },
          scene.board && {
            label: t('board.arrows'),
            icon: 'arrow',
            isUrgent: drawing.pen !== undefined,
            onChoose: () => drawing.setPen(drawing.pen ? undefined : 'green'),
          },
          { label: t('board.share'), icon: 'link', onChoose: open('share') },
        ]}
        inMenu={[
          {
            label: t('board.play-from-here'),
            icon: 'people',
            onChoose: status.kind === 'over' ? undefined : open('play'),
          },
          { label: t('play.review'), icon: 'graph', onChoose: root.children[0] && onReview },
          rules.editor && { label: t('board.edit-position'), icon: 'pencil', onChoose: onEdit },
          { label: t('board.new'), icon: 'plus', onChoose: open('new') },
          { label: t('board.saved'), icon: 'branch', onChoose: open('saved') },
          { label: t('import.heading'), icon: 'import', onChoose: open('import') },
          { label: t('web.export'), icon: 'export', onChoose: open('export') },
          {
            label: t('board.computer'),
            icon: 'options',
            isOn: isEngineOn,
            onChoose: () => enginePreference.choose(isEngineOn ? 'off' : 'on'),
          },
        ]}
      >
        {(picking) => (
          <>
            {notice !== '' && (
              <div class="notice" data-closable>
                <p role="alert">{notice}</p>
                <IconButton icon="close" label={t('board.dismiss')} onClick={() => model.dismissNotices()} />
              </div>
            )}
            {isEngineOn && (
              <EnginePanel
                {...{ analysis, state, engine, names }}
                skin={skinOf(scene)}
                onPlay={(line) => session.play(...line)}
              />
            )}
            <TreeView root={root} current={current} goTo={(node) => session.goTo(node)} onMenu={openMoveDialog}>
              {scene.board?.pickBy === 'piece' && (
                <TypedMove disabled={status.kind === 'over'} onText={picking.onText} />
              )}
            </TreeView>
          </>
        )}
      </StudyTable>
      {dialog && <AnalysisDialog kind={dialog} model={model} onClose={() => setDialog(undefined)} />}
    </>
  );
}

/**
 * The user also chooses how the dice fall. A leading space keeps an outcome's pick from matching a cell, so that it is
 * shown as a button.
 */
function movesOn(rules: Rules, state: unknown): MoveInfo[] {
  const moves = describeMoves(rules, state);
  return rules.status(state).kind === 'chance' ? moves.map((move) => ({ ...move, picks: [` ${move.id}`] })) : moves;
}

function positionPrompt(session: AnalysisSession, scene: Scene): Prompt {
  const { analysis, current, lastDeleted } = session;
  if (lastDeleted?.ply) {
    const controls = <Button onClick={() => session.restore()}>{t('play.undo')}</Button>;
    return { id: 'position', sentence: t('board.deleted', { move: numberedMoveText(lastDeleted.ply) }), controls };
  }
  const status = analysis.rules.status(current.state);
  if (status.kind === 'chance') {
    const { rules } = analysis;
    const roll = (): void =>
      void session.play(rules.describe(current.state, randomMove(rules, current.state, Math.random)).id);
    const controls = <Button onClick={roll}>{t('board.roll-at-random')}</Button>;
    return { id: 'position', sentence: t('board.choose-roll'), controls };
  }
  const sentence =
    status.kind === 'over'
      ? translate(outcomeSentence(status, { ...scene, verdict: undefined }, []))
      : joinSentences(sceneText(scene.note), t('board.to-move', { side: sideName(analysis.game, status.seat) }));
  return { id: 'position', sentence };
}

function drawingPrompt(session: AnalysisSession, { pen, setPen }: DrawingTools): Prompt {
  const controls = (
    <>
      {Object.values(SHAPE_COLOURS).map((colour) => (
        <button
          key={colour}
          type="button"
          class="pen"
          data-kind={colour}
          aria-label={t(`board.pen-${colour}`)}
          aria-pressed={colour === pen}
          onClick={() => setPen(colour)}
        />
      ))}
      <IconButton icon="delete" label={t('board.clear-shapes')} onClick={() => session.clearShapes()} />
      <Button primary onClick={() => setPen(undefined)}>
        {t('board.done')}
      </Button>
    </>
  );
  return { id: 'drawing', sentence: t('board.drawing-help'), controls };
}
