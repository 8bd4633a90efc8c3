import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/result.ts';
import { canFlip } from '../../core/scene.ts';
import { opponent, type Seat } from '../../core/seat.ts';
import type { Session, SessionView } from '../../session/session.ts';
import { NO_DIFFERENCE } from '../../view/difference.ts';
import { hasTableTop } from '../../view/scene-parts.ts';
import { VERSUS } from '../../view/sentences.ts';
import { premoveNotes } from '../advice/notes.ts';
import { useHint } from '../advice/use-hint.ts';
import { IconButton } from '../components/button.tsx';
import { Masthead } from '../components/page.tsx';
import { Sentence } from '../components/sentence.tsx';
import { boardColours } from '../device/preferences.ts';
import { HowToPlay } from '../guide/how-to-play.tsx';
import { Legend } from '../guide/legend.tsx';
import { MatchReview, type ReviewContext } from '../review/match-review.tsx';
import { IS_APP } from '../site.ts';
import { skinOf } from '../skins/skins.tsx';
import { drawingOfMove, ShapesLayer } from '../study/shapes-layer.tsx';
import { t, translate } from '../translate.ts';
import { Banner } from './banner.tsx';
import { Choices } from './choices.tsx';
import { Clock } from './clock.tsx';
import { MoveList } from './move-list.tsx';
import { narrate, narrateHeld, statusSentence } from './narration.ts';
import { PlayArea } from './play-area.tsx';
import { Players } from './players.tsx';
import {
  asideOf,
  confirmPrompt,
  joinPrompts,
  sessionPrompt,
  startAgainButton,
  steppingPrompt,
  useReport,
  useUnsentNotice,
} from './prompts.tsx';
import type { Prompt, TableTools } from './state.ts';
import { TypedMove } from './typed-move.tsx';
import { useChange } from './use-change.ts';
import { useKeys } from './use-keys.ts';
import { useMoveInput } from './use-move-input.ts';
import { usePromptFocus } from './use-prompt-focus.ts';
import { useTableState } from './use-session.ts';
import { useSetup } from './use-setup.tsx';
import { useStepping } from './use-stepping.ts';

interface TableProps {
  readonly session: Session;
  readonly view: SessionView;
  readonly storageKey: string | null;
  /** What the page asks in place of play, before a game and after it. */
  readonly prompt: Prompt | undefined;
  /** Shown above the status line. */
  readonly notices?: ComponentChildren;
  /** Shown with a player's name. */
  readonly badge?: (seat: Seat) => ComponentChildren;
  /** Shown in place of the moves, until there is one. */
  readonly beforeFirstMove?: ComponentChildren;
  /** The page's `ActionBar`. */
  readonly actions: (tools: TableTools) => ComponentChildren;
  /** Given while the review is open. */
  readonly onCloseReview: (() => void) | undefined;
  readonly reviewContext?: ReviewContext;
}

/** A match, or its review. */
export function Table(props: TableProps): VNode {
  const { view, onCloseReview } = props;
  if (!onCloseReview) return <MatchTable {...props} />;
  return <MatchReview view={view} {...props.reviewContext} onClose={onCloseReview} />;
}

/** Any game in any session, drawn from its scene. This file chooses what each part shows, and layout.css places it. */
function MatchTable(props: TableProps): VNode {
  const { session, view } = props;
  const element = useRef<HTMLDivElement>(null);
  const state = useTableState(view, props.storageKey);
  const { game, names, status } = state;
  const skin = skinOf(state.scene);
  const change = useChange(state);
  const stepping = useStepping(state);
  const hint = useHint(state);
  const [isTurnedRound, setTurnedRound] = useState(false);
  const [showsGuide, setShowsGuide] = useState(false);

  // The banner shows one prompt at a time, and most of them lock the board.
  const report = useReport(view, change);
  const question = props.prompt ?? sessionPrompt(session, view) ?? report;
  const unsentNotice = useUnsentNotice(view);
  const aside = joinPrompts(unsentNotice, asideOf(session, view));
  const lookingBack = steppingPrompt(state, stepping);
  const prompt = (lookingBack && joinPrompts(status.kind === 'turn' ? aside : undefined, lookingBack)) ?? question;
  const isOpen = !prompt || prompt.allowsPlay === true;

  const setup = useSetup(session, state, isOpen);
  const scene = stepping.isLookingBack ? state.sceneAt(stepping.ply) : (setup ?? state).scene;
  const { board } = scene;
  const input = useMoveInput(session, view, scene, setup, isOpen);
  const { picking, mover } = input;
  const isInPlay = !prompt && !setup && status.kind === 'turn';
  const difference = stepping.isLookingBack ? NO_DIFFERENCE : change.difference;
  const nearSeat = isTurnedRound ? opponent(state.facing) : state.facing;
  const movesPieces = board?.pickBy === 'piece';

  const step = `${state.matchNumber} ${question?.id}`;
  usePromptFocus(element, step, prompt !== undefined || setup !== undefined);
  useKeys(element, {
    ArrowLeft: () => stepping.goTo(stepping.ply - 1),
    ArrowRight: () => stepping.goTo(stepping.ply + 1),
  });

  const whatToPick = mover !== undefined && state.legalMoves.length > 0 ? input.scene.prompt : undefined;
  const statusLine = {
    id: 'status',
    sentence: hint.sentence ?? (unsentNotice ? '' : statusSentence(state, whatToPick)),
    controls: startAgainButton(input),
  };
  const confirming = confirmPrompt(picking);
  const inPlay = joinPrompts(aside, setup?.promptFor(picking) ?? confirming ?? statusLine);
  // A move may answer "Ready to play?", and its first tap must then ask for the second.
  const banner = isOpen && confirming ? inPlay : (prompt ?? inPlay);
  const isQuiet = stepping.isLookingBack || hint.sentence !== undefined;
  const heldPiece = input.moves.length > 0 ? narrateHeld(input, setup && state.rules.setup) : undefined;
  // Marks alone would not show which of several pieces goes where.
  const hinted = prompt ? undefined : hint.move;
  const notes = prompt || hinted?.paths ? undefined : (hint.notes ?? premoveNotes(view.premovePicks));
  const canAskHint = isInPlay && state.ownSeats.includes(status.seat) && state.legalMoves.length > 0;
  const tools: TableTools = {
    ply: stepping.ply,
    isOnline: !view.isAtOneScreen,
    askHint: canAskHint ? hint.ask : undefined,
    flip: canFlip(board) ? () => setTurnedRound(!isTurnedRound) : undefined,
    undoStep: picking.undoStep,
    showGuide: () => setShowsGuide(true),
    showRefusal: (problem) => picking.refuse(messageOf(problem)),
  };

  return (
    <div class="table-container">
      <div
        ref={element}
        class="table"
        {...skin.attributes}
        data-colours={boardColours.current.value}
        data-boardless={!hasTableTop(scene) || undefined}
        data-arranging={setup && true}
        data-blurred={prompt?.handsOver}
        data-unsent={(unsentNotice?.id === 'unsent-move' && !state.rules.secrets && !prompt) || undefined}
      >
        {IS_APP && (
          <Masthead title={translate(game.title)}>
            <IconButton label={t('play.how-to-play')} icon="question-mark" onClick={tools.showGuide} />
          </Masthead>
        )}
        <h2 class={hasTableTop(scene) ? 'visually-hidden' : 'versus'}>
          <Sentence text={translate(VERSUS)} names={names} />
        </h2>
        <Players
          view={view}
          scene={scene}
          skin={skin}
          difference={difference}
          mover={isInPlay && !unsentNotice ? status.seat : setup?.seat}
          nearSeat={nearSeat}
          input={input}
          badge={props.badge}
          clock={(seat) => view.times && <Clock view={view} seat={seat} />}
        />
        <PlayArea input={input} skin={skin} names={names} nearSeat={nearSeat} difference={difference} notes={notes}>
          {board && hinted?.paths && (
            <ShapesLayer
              board={board}
              isFlipped={canFlip(board) && nearSeat === 1}
              drawings={drawingOfMove(board, hinted, 'best')}
            />
          )}
        </PlayArea>
        <div class="panel">
          <div class="messages">
            {board && <Choices input={input} />}
            <Banner
              names={names}
              narration={isQuiet ? '' : (heldPiece ?? narrate(change, state))}
              prompt={banner ?? statusLine}
              refusal={picking.refusal}
              onGuide={tools.showGuide}
            />
            {props.notices}
          </div>
          <Legend game={game} options={state.options} skin={skin} />
          <MoveList state={state} skin={skin} stepping={stepping} whenEmpty={props.beforeFirstMove}>
            {movesPieces && <TypedMove disabled={mover === undefined} onText={picking.onText} />}
          </MoveList>
          {props.actions(tools)}
        </div>
      </div>
      {showsGuide && <HowToPlay game={game} options={state.options} onClose={() => setShowsGuide(false)} />}
    </div>
  );
}
