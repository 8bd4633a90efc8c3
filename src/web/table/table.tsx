import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../core/result.ts';
import { layOutGrid } from '../../view/grid.ts';
import { outcomeSentence, turnSentence, VERSUS } from '../../view/sentences.ts';
import { Button } from '../chrome/button.tsx';
import { IGNORE_REPEATS } from '../chrome/repeats.ts';
import { Sentence } from '../chrome/sentence.tsx';
import { skinOf } from '../skins/skins.tsx';
import { Board } from './board.tsx';
import { Choices } from './choices.tsx';
import { MoveList } from './move-list.tsx';
import { narrate } from './narration.ts';
import { Players } from './players.tsx';
import { ScoreCard } from './score-card.tsx';
import type { Prompt, TableState } from './state.ts';
import { type Change, useChange } from './use-change.ts';
import { usePicking } from './use-picking.ts';

interface TableProps {
  readonly state: TableState;
  /** Takes the place of play, before a game and after it. */
  readonly prompt: Prompt | undefined;
  /** Plays a move, or says why not. */
  readonly onMove: (text: string) => Problem | undefined;
  /** The controls beside the board. */
  readonly children: ComponentChildren;
}

/** Any game, drawn from its scene. */
export function Table({ state, prompt: question, onMove, children }: TableProps): VNode {
  const { names, status, scene } = state;
  const skin = skinOf(scene);
  const change = useChange(state);
  const report = useReport(state, change);
  const prompt = question ?? report;
  const mover = !prompt && status.kind === 'turn' ? status.seat : undefined;
  const moves = mover === undefined ? [] : state.legalMoves;
  const { picks, offered, refusal, onPick } = usePicking(state, moves, onMove);

  const onBoard = new Set(scene.board && layOutGrid(scene.board).flatMap((row) => row.map(({ pick }) => pick)));
  const words = [...offered].filter((pick) => !onBoard.has(pick));
  const stage = useFocusOnStep(`${state.matchNumber} ${prompt?.id}`);

  return (
    <div class="table" data-skin={skin.name} data-boardless={!scene.board || undefined}>
      <div ref={stage} class="stage">
        <h2 class={scene.board ? 'spoken' : 'versus'}>
          <Sentence text={VERSUS} names={names} />
        </h2>
        <Players state={state} skin={skin} difference={change.difference} mover={mover} />
        <div {...IGNORE_REPEATS} class="banner card" data-asking={Boolean(prompt) || undefined}>
          <p id="banner-text" role="status">
            <span class="spoken">
              <Sentence text={narrate(change, state)} names={names} />
            </span>
            <span>
              <Sentence text={prompt?.sentence ?? statusSentence(state)} names={names} />
            </span>
          </p>
          <fieldset key={prompt?.id} aria-labelledby="banner-text">
            {prompt?.controls}
            {words.length > 0 && <Choices words={words} moves={moves} picks={picks} onPick={onPick} />}
          </fieldset>
          <div class="refusal" role="alert">
            {refusal && <p key={refusal.count}>{refusal.message}</p>}
          </div>
        </div>
        {scene.board && (
          <Board
            board={scene.board}
            skin={skin}
            difference={change.difference}
            mover={mover}
            offered={offered}
            onPick={(pick) => mover !== undefined && onPick(pick)}
          />
        )}
      </div>
      <div class="side">
        {children}
        <ScoreCard state={state} />
        <MoveList state={state} skin={skin} />
      </div>
    </div>
  );
}

function statusSentence({ status, scene }: TableState): string {
  if (status.kind === 'chance') return 'Rolling';
  return status.kind === 'turn' ? turnSentence(status.seat) : `Game over. ${outcomeSentence(status, scene)}`;
}

/** What the last move did, until the players press OK. That is no move, so only this table knows of it. */
function useReport({ scene, status }: TableState, change: Change): Prompt | undefined {
  const [acknowledged, acknowledge] = useState<Change>();
  if (scene.report === undefined || status.kind === 'over') return undefined;
  if (change.kind !== 'played' || acknowledged === change) return undefined;
  const controls = (
    <Button primary onClick={() => acknowledge(change)}>
      OK
    </Button>
  );
  return { id: 'report', sentence: scene.report, controls };
}

/** Takes the keyboard to whatever the table waits for: a prompt's first control, or else the board. */
function useFocusOnStep(step: string): { current: HTMLDivElement | null } {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Afterwards, since a dialog that is closing in this same turn still holds the focus.
    queueMicrotask(() => {
      const target = stage.current?.querySelector<HTMLElement>('.banner input, .banner button, .board [tabindex="0"]');
      target?.focus({ preventScroll: true });
      stage.current?.querySelector('.banner')?.scrollIntoView({ block: 'nearest' });
    });
  }, [step]);
  return stage;
}
