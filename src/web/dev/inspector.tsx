import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { MoveInfo } from '../../core/game.ts';
import { VIEWERS, type Viewer } from '../../core/secrets.ts';
import type { Match } from '../../match/match.ts';
import type { LocalSession } from '../../session/local-session.ts';
import { withoutArt } from '../../view/scene-parts.ts';
import { Button } from '../components/button.tsx';
import { Picture } from '../home/picture.tsx';
import { useSessionView } from '../table/use-session.ts';
import type { DevModel } from './dev-model.ts';
import { say } from './text.ts';

const MAX_LISTED_MOVES = 200;
/** A value whose JSON is no longer than this is written on one line. */
const MAX_INLINE_JSON = 70;

/** The author's controls, and what the rules say of the position on the table. */
export function Inspector({ model, session }: { readonly model: DevModel; readonly session: LocalSession }): VNode {
  useSessionView(session);
  const { match } = session;
  const { legalMoves } = match;
  const isOver = match.status.kind === 'over';
  return (
    <>
      <div class="buttons">
        <Button disabled={match.history.every(({ seat }) => seat === null)} onClick={() => model.stepBack()}>
          {say('dev.step-back')}
        </Button>
        <Button disabled={!model.canStepForward} onClick={() => model.stepForward()}>
          {say('dev.step-forward')}
        </Button>
        <Button onClick={() => model.restart()}>{say('dev.from-start')}</Button>
        <Button disabled={isOver} onClick={() => model.playAtRandom(false)}>
          {say('dev.random-move')}
        </Button>
        <Button disabled={isOver} onClick={() => model.playAtRandom(true)}>
          {say('dev.random-game')}
        </Button>
      </div>
      <Section title={say('dev.state')} isOpenAtFirst>
        {() => <Json value={match.state} />}
      </Section>
      <Section title={say('dev.legal-moves', { count: legalMoves.length })} isOpenAtFirst>
        {() => <MoveTable moves={legalMoves} onPlay={(id) => model.play(id)} />}
      </Section>
      {VIEWERS.map((viewer) => (
        <Section key={viewer} title={titleOf(viewer)}>
          {() => <SeenBy match={match} viewer={viewer} />}
        </Section>
      ))}
    </>
  );
}

function titleOf(seat: Viewer): string {
  return seat === null ? say('dev.view-of-spectator') : say('dev.view-of-seat', { seat });
}

interface SectionProps {
  readonly title: string;
  readonly isOpenAtFirst?: boolean;
  /** Called only while the section is open. */
  readonly children: () => ComponentChildren;
}

function Section({ title, isOpenAtFirst = false, children }: SectionProps): VNode {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children()}
    </details>
  );
}

function SeenBy({ match, viewer }: { readonly match: Match; readonly viewer: Viewer }): VNode {
  const { scene, state } = match.seenBy(viewer);
  return (
    <>
      <Picture scene={scene} />
      {match.hasSecrets && (
        <Section title={say('dev.masked-state')} isOpenAtFirst>
          {() => <Json value={state} />}
        </Section>
      )}
      <Section title={say('dev.scene')}>{() => <Json value={withoutArt(scene)} />}</Section>
    </>
  );
}

function MoveTable({
  moves,
  onPlay,
}: {
  readonly moves: readonly MoveInfo[];
  readonly onPlay: (id: string) => void;
}): VNode {
  const more = moves.length - MAX_LISTED_MOVES;
  return (
    <div class="listing">
      <table>
        <thead>
          <tr>
            <th>{say('dev.id')}</th>
            <th>{say('dev.label')}</th>
            <th>{say('dev.picks')}</th>
          </tr>
        </thead>
        <tbody>
          {moves.slice(0, MAX_LISTED_MOVES).map(({ id, label, picks }) => (
            <tr key={id}>
              <td>
                <button type="button" class="link" onClick={() => onPlay(id)}>
                  {id}
                </button>
              </td>
              <td>{label}</td>
              <td>{String(picks).replaceAll(',', ' ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && <p>{say('dev.more-moves', { count: more })}</p>}
    </div>
  );
}

function Json({ value }: { readonly value: unknown }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <pre class="listing" tabIndex={0}>
      {formatJson(value, '')}
    </pre>
  );
}

/** JSON with a line for each field, but with short values and lists of plain ones kept together. */
function formatJson(value: unknown, indent: string): string {
  const inline = JSON.stringify(value) ?? 'undefined';
  if (typeof value !== 'object' || value === null || inline.length <= MAX_INLINE_JSON) return inline;
  const isList = Array.isArray(value);
  if (isList && value.every((item) => typeof item !== 'object' || item === null)) return inline;
  const lines = Object.entries(value).map(([name, item]) => {
    return `${indent}  ${isList ? '' : `"${name}": `}${formatJson(item, `${indent}  `)}`;
  });
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}
