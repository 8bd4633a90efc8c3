import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Analysis } from '../../analysis/analysis.ts';
import type { EditedPosition, PositionEditor } from '../../core/editor.ts';
import { createRules } from '../../core/game.ts';
import { parsePosition } from '../../core/position.ts';
import { messageOf, type Problem } from '../../core/result.ts';
import type { Figure, SceneBoard } from '../../core/scene.ts';
import { SEATS } from '../../core/seat.ts';
import { sideName } from '../../view/sentences.ts';
import { Icon } from '../components/icons.tsx';
import { skinOf } from '../skins/skins.tsx';
import { namesOrSides, StudyTable } from '../study/study-table.tsx';
import { t, translate } from '../translate.ts';

interface EditorProps {
  readonly title: string;
  /** Its rules must have an editor. */
  readonly analysis: Analysis;
  /** The position to start from. */
  readonly state: unknown;
  /** Receives the position, as the editor's option takes it. */
  onDone(position: string): void;
  onCancel(): void;
}

/**
 * A position in the editor. Until it is edited, it keeps the `text` that it was read from, since that may hold details
 * which the editor does not show.
 */
interface Draft extends EditedPosition {
  readonly text?: string | undefined;
}

/** Sets up a position. Choose a piece and then its cells, or drag the pieces that are on the board. */
export function EditorScreen({ title, analysis, state, onDone, onCancel }: EditorProps): VNode {
  const { game, rules, options } = analysis;
  const editor = rules.editor as PositionEditor;
  const draftOf = (from: unknown): Draft => ({
    ...editor.describe(from),
    pieces: rules.scene(from).board?.pieces ?? [],
  });
  const [draft, setDraft] = useState(() => draftOf(state));
  /** The piece to put down. Without one, a tap removes a piece. */
  const [tool, setTool] = useState<Figure | undefined>(editor.pieces[0]);
  /** What is being typed into the position's field, and why it cannot be read. */
  const [typed, setTyped] = useState<{ readonly text: string; readonly problem?: Problem | undefined }>();
  const scene = useMemo(() => {
    const { theme, board } = rules.scene(state);
    return { theme, board: { ...(board as SceneBoard), marks: [], pieces: draft.pieces } };
  }, [draft.pieces]);
  const skin = skinOf(scene);
  const names = namesOrSides(game);
  const composed = editor.compose(draft);
  const text = draft.text ?? (composed.ok ? composed.value : undefined);
  const problem = typed?.problem ?? (composed.ok ? undefined : composed.error);

  /** Whether the pieces allow a flag. Castling needs its king and its rook at home, for example. */
  function allows(flag: string): boolean {
    const flagged = editor.compose({ ...draft, flags: [flag] });
    const parsed = flagged.ok ? parsePosition(rules, flagged.value) : undefined;
    return !parsed?.ok || editor.describe(parsed.value).flags.includes(flag);
  }
  function change(changes: Partial<Draft>): void {
    setDraft({ ...draft, text: undefined, ...changes });
    setTyped(undefined);
  }
  function put(figure: Figure | undefined, cell: string, from?: string): void {
    if (editor.cells?.includes(cell) === false) return;
    const others = draft.pieces.filter((piece) => piece.cell !== cell && piece.cell !== from);
    change({ pieces: figure ? [...others, { ...figure, cell }] : others });
  }
  const pieceOn = (cell: string): Figure | undefined => draft.pieces.find((piece) => piece.cell === cell);
  function onType(given: string): void {
    const parsed = parsePosition(rules, given);
    if (parsed.ok && given.trim() !== '') setDraft(draftOf(parsed.value));
    setTyped({ text: given, problem: parsed.ok ? undefined : parsed.error });
  }
  function reset(): void {
    const usual = createRules(game, { ...options, [editor.option]: undefined });
    if (usual.ok) change(draftOf(usual.value.initial));
  }

  return (
    <StudyTable
      kind="editor"
      title={title}
      game={game}
      options={options}
      names={names}
      status={{ kind: 'turn', seat: draft.turn }}
      scene={scene}
      facing={0}
      cellInput={{
        onCell: (cell) => put(pieceOn(cell)?.symbol === tool?.symbol ? undefined : tool, cell),
        onDrop: (from, to) => put(pieceOn(from), to, from),
      }}
      prompt={{ id: 'editor', sentence: problem ? translate(messageOf(problem)) : t('board.editor-help') }}
      shown={[
        { label: t('web.cancel'), icon: 'close', onChoose: onCancel },
        { label: t('board.clear'), icon: 'delete', onChoose: () => change({ pieces: [] }) },
        { label: t('board.reset'), icon: 'restart', onChoose: reset },
        {
          label: t('board.done'),
          icon: 'done',
          isUrgent: !problem,
          onChoose: problem || !text ? undefined : () => onDone(text),
        },
      ]}
    >
      {() => (
        <section class="editor" aria-label={t('board.edit-position')}>
          <div class="palette" style={{ '--count': Math.ceil(editor.pieces.length / 2) + 1 }}>
            {[...editor.pieces, undefined].map((figure) => (
              <button
                key={figure?.symbol ?? ''}
                type="button"
                class="token"
                aria-label={figure ? translate(figure.label) : t('board.remove-piece')}
                aria-pressed={figure === tool}
                onClick={() => setTool(figure)}
              >
                {figure ? skin.drawPiece(figure) : <Icon name="delete" />}
              </button>
            ))}
          </div>
          <fieldset class="segments">
            <legend class="visually-hidden">{t('board.side-to-move')}</legend>
            {SEATS.map((seat) => (
              <label key={seat}>
                <input type="radio" name="turn" checked={draft.turn === seat} onChange={() => change({ turn: seat })} />
                {t('board.to-move', { side: sideName(analysis.game, seat) })}
              </label>
            ))}
          </fieldset>
          <div class="flags">
            {Object.entries(editor.flags ?? {}).map(([flag, label]) => {
              const others = draft.flags.filter((each) => each !== flag);
              const isOn = others.length < draft.flags.length;
              const isAllowed = allows(flag);
              return (
                <label key={flag}>
                  <input
                    type="checkbox"
                    checked={isOn && isAllowed}
                    disabled={!isAllowed}
                    onChange={() => change({ flags: isOn ? others : [...others, flag] })}
                  />
                  {translate(label)}
                </label>
              );
            })}
          </div>
          <input
            type="text"
            dir="ltr"
            aria-label={t('board.position-text')}
            placeholder={t('board.position-text')}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={typed?.text ?? text ?? ''}
            onInput={({ currentTarget }) => onType(currentTarget.value)}
          />
        </section>
      )}
    </StudyTable>
  );
}
