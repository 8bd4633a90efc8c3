import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { startAnalysis } from '../../analysis/analysis.ts';
import { moveGlyphOf } from '../../analysis/glyphs.ts';
import { writeAnalysis } from '../../analysis/notation.ts';
import type { OptionValues } from '../../core/options.ts';
import { MOVE_GLYPHS } from '../../core/record-builder.ts';
import type { Problem } from '../../core/result.ts';
import { Button } from '../components/button.tsx';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import { Field, OptionField, ProblemText, SelectField } from '../components/fields.tsx';
import { ShareLink } from '../online/share.tsx';
import { pageLink } from '../site.ts';
import { TextsDialog } from '../table/export-dialog.tsx';
import { numberedMoveText } from '../table/wording.ts';
import { leftToRight, t } from '../translate.ts';
import type { AnalysisPageModel } from './analysis-page-model.ts';
import { ImportDialog } from './import-dialog.tsx';
import { PlayDialog } from './play-dialog.tsx';
import { SavedDialog } from './saved-dialog.tsx';

export interface DialogProps {
  readonly model: AnalysisPageModel;
  onClose(): void;
}

const DIALOGS = {
  move: MoveDialog,
  share: ShareDialog,
  play: PlayDialog,
  new: NewDialog,
  saved: SavedDialog,
  import: ImportDialog,
  export: ExportDialog,
} as const;

export type DialogKind = keyof typeof DIALOGS;

export function AnalysisDialog({ kind, ...props }: DialogProps & { readonly kind: DialogKind }): VNode {
  const Chosen = DIALOGS[kind];
  return <Chosen {...props} />;
}

/** The comment and the glyph of the move that was just played, and the commands that rearrange its line. */
function MoveDialog({ model, onClose }: DialogProps): VNode {
  const session = model.session.value;
  const { ply, comment, glyphs, variationStart } = session.current;
  void model.version.value;
  // Each keystroke is saved, so that no way of closing the dialog loses the comment.
  const [typed, setTyped] = useState(comment);
  const glyph = moveGlyphOf(glyphs);
  const thenClose = (command: () => void) => (): void => {
    command();
    onClose();
  };

  function onInput(text: string): void {
    setTyped(text);
    session.annotate(text, glyph);
  }

  return (
    <Dialog heading={ply ? <bdi>{numberedMoveText(ply)}</bdi> : t('board.start')} onClose={onClose}>
      <div class="setup">
        {ply && (
          <div class="buttons">
            {variationStart && <Button onClick={thenClose(() => session.promote())}>{t('board.promote')}</Button>}
            {variationStart?.parent?.variationStart && (
              <Button onClick={thenClose(() => session.makeMainLine())}>{t('board.make-main-line')}</Button>
            )}
            <Button icon="delete" onClick={thenClose(() => session.delete())}>
              {t('board.delete-from-here')}
            </Button>
          </div>
        )}
        <Field label={t('board.comment')}>
          {(control) => (
            <textarea
              {...control}
              class="prose"
              rows={3}
              dir="auto"
              value={typed}
              onInput={({ currentTarget }) => onInput(currentTarget.value)}
            />
          )}
        </Field>
        {ply && (
          <SelectField
            label={t('board.glyph')}
            value={String(glyph)}
            onChange={(chosen) => session.annotate(typed, Number(chosen))}
            choices={[['0', t('board.glyph-none')], ...GLYPH_NAMES.map(glyphChoice)]}
          />
        )}
        <div class="buttons">
          <Button primary onClick={onClose}>
            {t('board.done')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** In the order of `MOVE_GLYPHS`. */
const GLYPH_NAMES = ['good', 'mistake', 'brilliant', 'blunder', 'interesting', 'dubious'] as const;

function glyphChoice(name: (typeof GLYPH_NAMES)[number], index: number): [value: string, text: string] {
  return [String(index + 1), `${leftToRight(MOVE_GLYPHS[index] ?? '')} ${t(`board.glyph-${name}`)}`];
}

function ShareDialog({ model, onClose }: DialogProps): VNode {
  return (
    <Dialog heading={t('board.share')} onClose={onClose}>
      <div class="setup">
        <ShareLink
          label={t('board.link')}
          path={`${pageLink('analysis', model.game.id)}?${model.query}`}
          help={t('board.link-help')}
        />
        <CloseFooter onClose={onClose} />
      </div>
    </Dialog>
  );
}

function ExportDialog({ model: { game, session }, onClose }: DialogProps): VNode {
  const { analysis, current } = session.value;
  const { options, rules } = analysis;
  const whole = writeAnalysis(analysis);
  const format = game.exchange?.formats[0] ?? '';
  const position =
    rules.editor && format !== whole.format && analysis.position === undefined
      ? game.exchange?.write({ options, moves: current.moves }, current.moves.length).slice(0, 1)
      : undefined;
  return <TextsDialog fileName={game.id} texts={[whole, ...(position ?? [])]} onClose={onClose} />;
}

/** Starts a blank analysis, with the game's options. */
function NewDialog({ model, onClose }: DialogProps): VNode {
  const { game } = model;
  const { options: before, rules } = model.session.value.analysis;
  const specs = Object.entries(game.options).filter(([name]) => name !== rules.editor?.option);
  const [options, setOptions] = useState<OptionValues>(() =>
    Object.fromEntries(specs.map(([name, spec]) => [name, before[name] ?? spec.default])),
  );
  const [problem, setProblem] = useState<Problem>();

  function onSubmit(event: Event): void {
    event.preventDefault();
    const analysis = startAnalysis(game, { options });
    const opened = analysis.ok ? model.open({ analysis: analysis.value, warnings: [] }) : analysis;
    if (opened.ok) onClose();
    else setProblem(opened.error);
  }

  return (
    <Dialog heading={t('board.new')} onClose={onClose}>
      <form class="setup" noValidate onSubmit={onSubmit}>
        {specs.map(([name, spec]) => (
          <OptionField
            key={name}
            spec={spec}
            value={options[name] ?? spec.default}
            onChange={(value) => setOptions((current) => ({ ...current, [name]: value }))}
          />
        ))}
        <ProblemText problem={problem} />
        <p class="quiet">{t('board.stays-saved')}</p>
        <div class="buttons">
          <Button primary submits>
            {t('local.start')}
          </Button>
          <Button onClick={onClose}>{t('web.cancel')}</Button>
        </div>
      </form>
    </Dialog>
  );
}
