import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { lineTo, outcomeOf, startAnalysis } from '../../analysis/analysis.ts';
import type { AnalysisSession } from '../../analysis/analysis-session.ts';
import type { Game } from '../../core/game.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import { ErrorMessage, Page } from '../components/page.tsx';
import { useScreen } from '../device/history.ts';
import { ReviewScreen } from '../review/review-screen.tsx';
import type { ReviewedGame } from '../review/use-review.ts';
import { namesOrSides } from '../study/study-table.tsx';
import { t } from '../translate.ts';
import { AnalysisPageModel } from './analysis-page-model.ts';
import { AnalysisTable } from './analysis-table.tsx';
import { EditorScreen } from './editor-screen.tsx';

export async function loadAnalysisPage(game: Game): Promise<VNode> {
  const model = AnalysisPageModel.create(game);
  if (!model.ok) return <Refusal game={game} problem={model.error} />;
  await model.value.openAddress();
  return <AnalysisPage model={model.value} />;
}

function Refusal({ game, problem }: { readonly game: Game; readonly problem: Problem }): VNode {
  return (
    <Page title={t('board.title', { game: game.title })}>
      <ErrorMessage message={messageOf(problem)} />
    </Page>
  );
}

function AnalysisPage({ model }: { readonly model: AnalysisPageModel }): VNode {
  const title = t('board.title', { game: model.game.title });
  const [editor, review] = [useScreen('editor'), useScreen('review')];
  const session = model.session.value;
  const { analysis } = session;
  const reviewed = useMemo(() => (review.isOpen ? lineToReview(session) : undefined), [review.isOpen]);

  function showLine(moves: readonly string[]): void {
    session.goTo(analysis.root);
    session.play(...moves);
    review.close();
  }

  function startFrom(position: string): void {
    const options = { ...analysis.options, [analysis.rules.editor?.option as string]: position };
    const edited = startAnalysis(model.game, { options });
    if (edited.ok) model.open({ analysis: edited.value, warnings: [] }, { isKept: true });
    editor.close();
  }

  return (
    <Page title={title} isTable>
      {!editor.isOpen && !review.isOpen && (
        <AnalysisTable title={title} model={model} onEdit={editor.open} onReview={review.open} />
      )}
      {editor.isOpen && (
        <EditorScreen
          title={title}
          analysis={analysis}
          state={session.current.state}
          onDone={startFrom}
          onCancel={editor.close}
        />
      )}
      {reviewed && (
        <ReviewScreen
          game={reviewed}
          onClose={review.close}
          analyse={(moves) => ({ onChoose: () => showLine(moves) })}
        />
      )}
    </Page>
  );
}

/** The line that the board is in, to its end. */
function lineToReview({ analysis, current }: AnalysisSession): ReviewedGame {
  const { game, options, position, rules, names } = analysis;
  const line = lineTo(analysis, current.lineEnd);
  return {
    ...line,
    game,
    options,
    position,
    // A getter, since this object outlasts a change of language.
    get names() {
      return namesOrSides(game, names);
    },
    ownSeats: [],
    facing: 0,
    winner: outcomeOf(analysis, current.lineEnd)?.winner,
    sceneAt: (ply) => rules.scene(line.stateAt(ply)),
  };
}
