import type { ComponentChildren, HTMLAttributes, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game, MoveInfo, Rules } from '../../core/game.ts';
import type { OptionValues } from '../../core/options.ts';
import type { Problem } from '../../core/result.ts';
import { canFlip, type Scene } from '../../core/scene.ts';
import { NO_SCORE } from '../../core/score.ts';
import { type BySeat, opponent, type Seat } from '../../core/seat.ts';
import { compareScenes, NO_DIFFERENCE, type SceneDifference } from '../../view/difference.ts';
import { hasTableTop } from '../../view/scene-parts.ts';
import { sideName } from '../../view/sentences.ts';
import { IconButton } from '../components/button.tsx';
import { Masthead } from '../components/page.tsx';
import { boardColours } from '../device/preferences.ts';
import { playSound } from '../device/sound.ts';
import { HowToPlay } from '../guide/how-to-play.tsx';
import { IS_APP } from '../site.ts';
import { skinOf } from '../skins/skins.tsx';
import { ActionBar, type ActionList } from '../table/actions.tsx';
import { Banner } from '../table/banner.tsx';
import type { CellInput } from '../table/board.tsx';
import { Choices } from '../table/choices.tsx';
import { narrateHeld } from '../table/narration.ts';
import { PlayArea } from '../table/play-area.tsx';
import { Players } from '../table/players.tsx';
import { confirmPrompt, startAgainButton } from '../table/prompts.tsx';
import type { PickNote, Prompt } from '../table/state.ts';
import { type KeyActions, useKeys } from '../table/use-keys.ts';
import { type PickedIn, useBoardInput } from '../table/use-move-input.ts';
import type { Picking } from '../table/use-picking.ts';
import { usePromptFocus } from '../table/use-prompt-focus.ts';
import { withPrompt } from '../table/wording.ts';
import { t, translate } from '../translate.ts';
import { type Drawing, ShapesLayer } from './shapes-layer.tsx';

/** The moves that can be made now, and what becomes of one. */
interface StudyInput extends PickedIn {
  readonly moves: readonly MoveInfo[];
  onMove(text: string): Problem | undefined;
}

interface StudyTableProps {
  /** Chooses the layout of the panel. */
  readonly kind: 'analysis' | 'review' | 'exercise' | 'editor';
  readonly title: string;
  readonly game: Game;
  readonly options: OptionValues;
  readonly names: BySeat<string>;
  readonly status: ReturnType<Rules['status']>;
  /** It must be the same object for as long as the position is the same. */
  readonly scene: Scene;
  /** Whose side is at the bottom, until the board is flipped. */
  readonly facing: Seat;
  /** Without it, the board is locked. */
  readonly input?: StudyInput | undefined;
  /** Takes the clicks on the board in the place of `input`. */
  readonly cellInput?: CellInput | undefined;
  readonly drawings?: readonly Drawing[];
  readonly notes?: ReadonlyMap<string, PickNote> | undefined;
  readonly prompt: Prompt;
  /** Text for screen readers only, which is read before the prompt. */
  readonly narration?: string | undefined;
  readonly keys?: KeyActions;
  readonly shown: ActionList;
  readonly inMenu?: ActionList;
  /** For events that the board does not handle itself. */
  readonly handlers?: HTMLAttributes<HTMLDivElement>;
  /** The rest of the panel. */
  readonly children: (picking: Picking) => ComponentChildren;
}

/** More changes than this are a jump to another position, and are not animated. */
const MAX_ANIMATED_PIECES = 2;

/** The table of the analysis board, the review and the puzzles. Unlike `Table`, it shows a position and no match. */
export function StudyTable(props: StudyTableProps): VNode {
  const { kind, game, names, status, scene, input, prompt } = props;
  const { board } = scene;
  const skin = skinOf(scene);
  const element = useRef<HTMLDivElement>(null);
  const [isTurnedRound, setTurnedRound] = useState(false);
  const [showsGuide, setShowsGuide] = useState(false);
  const difference = useDifference(scene);
  // On a chance turn the outcomes are buttons, so the seat does not matter.
  const mover = input && (status.kind === 'turn' ? status.seat : 0);
  const moveInput = useBoardInput(
    scene,
    mover,
    input?.moves ?? [],
    (text) => input?.onMove(text),
    status.kind === 'turn' ? input : undefined,
  );
  const { picking } = moveInput;
  usePromptFocus(element, prompt.id, Boolean(prompt.controls) && !input);
  useKeys(element, props.keys ?? {});

  const nearSeat = isTurnedRound ? opponent(props.facing) : props.facing;
  const movesPieces = board?.pickBy === 'piece';
  const isFlipped = canFlip(board) && nearSeat === 1;
  const showGuide = (): void => setShowsGuide(true);
  const flip = canFlip(board) ? () => setTurnedRound(!isTurnedRound) : undefined;
  const withPicks: Prompt = {
    ...prompt,
    sentence: withPrompt(prompt.sentence, input && status.kind === 'turn' ? moveInput.scene.prompt : undefined),
    controls: startAgainButton(moveInput) ?? prompt.controls,
  };
  // Captured pieces and plain numbers can be left out where there is no room, but not hit points or a hand of cards.
  const needsBars =
    !hasTableTop(scene) ||
    Boolean(scene.meters?.some(({ max }) => max !== undefined)) ||
    (!movesPieces && Boolean(scene.trays?.length));

  return (
    <div class="table-container">
      <div
        {...props.handlers}
        ref={element}
        class="table"
        data-study={kind}
        {...skin.attributes}
        data-colours={boardColours.current.value}
        data-boardless={!hasTableTop(scene) || undefined}
        data-needs-bars={needsBars || undefined}
      >
        {IS_APP && (
          <Masthead title={props.title}>
            <IconButton label={t('play.how-to-play')} icon="question-mark" onClick={showGuide} />
          </Masthead>
        )}
        <Players
          view={{ game, names, status, scene, score: NO_SCORE }}
          scene={scene}
          skin={skin}
          difference={difference}
          mover={status.kind === 'turn' ? status.seat : undefined}
          nearSeat={nearSeat}
          input={moveInput}
        />
        <PlayArea
          input={moveInput}
          skin={skin}
          names={names}
          nearSeat={nearSeat}
          difference={props.cellInput ? NO_DIFFERENCE : difference}
          notes={props.notes}
          cellInput={props.cellInput}
        >
          {board && <ShapesLayer board={board} isFlipped={isFlipped} drawings={props.drawings ?? []} />}
        </PlayArea>
        <div class="panel">
          <div class="messages">
            {board && <Choices input={moveInput} />}
            <Banner
              names={names}
              narration={(input && narrateHeld(moveInput)) ?? props.narration ?? ''}
              prompt={confirmPrompt(picking) ?? withPicks}
              refusal={picking.refusal}
              onGuide={showGuide}
            />
          </div>
          {props.children(picking)}
          <ActionBar shown={props.shown} inMenu={props.inMenu ?? []} tools={{ flip, showGuide, isOnline: false }} />
        </div>
      </div>
      {showsGuide && <HowToPlay game={game} options={props.options} onClose={() => setShowsGuide(false)} />}
    </div>
  );
}

/** The players' names, with the name of its side for a seat that has none. */
export function namesOrSides(game: Game, names?: BySeat<string>): BySeat<string> {
  return [names?.[0] || translate(sideName(game, 0)), names?.[1] || translate(sideName(game, 1))];
}

/** What has changed since the last scene. It also plays the sound of a move. */
function useDifference(scene: Scene): SceneDifference {
  const previous = useRef(scene);
  const difference = useMemo(() => {
    const changes = compareScenes(previous.current, scene);
    previous.current = scene;
    return changes.added.length <= MAX_ANIMATED_PIECES ? changes : NO_DIFFERENCE;
  }, [scene]);
  useEffect(() => {
    if (difference.added.length > 0) playSound('place');
  }, [difference]);
  return difference;
}
