import { type Signal, signal } from '@preact/signals';
import type { Game } from '../../core/game.ts';
import { unwrap } from '../../core/result.ts';
import { Series } from '../../match/series.ts';
import { LocalSession } from '../../session/local-session.ts';
import { storedKeys } from '../device/storage.ts';
import { forgetSetups } from '../library/local-storage.ts';
import { SeriesStorage } from './series-storage.ts';

/** The steps of the page: asking who plays, in one of two ways; playing; and the goodbye. */
type Phase = 'offer' | 'first-name' | 'second-name' | 'form' | 'playing' | 'left';

type LocalDialog =
  | { readonly kind: 'players' | 'import' | 'export' | 'confirm-leave' }
  | { readonly kind: 'new-game'; readonly againstComputer?: boolean }
  | { readonly kind: 'confirm-new-game'; readonly start: () => void };

const OPENING_PHASES: Readonly<Record<string, Phase>> = { prompts: 'offer', form: 'form' };

interface TableStart {
  /** A series for which localStorage had no room. It is played in place of the stored one. */
  readonly unsaved?: Series | undefined;
  /** The series to start with if none is stored. Its players are settled, so the table asks for no names. */
  readonly series?: Series | undefined;
  /** Tells the table from others of its game, in storage. With `null`, nothing is stored. */
  readonly storageKey?: string | null | undefined;
}

/** The state of a page for play at one screen: a session, kept in the browser's storage, and the step that it is at. */
export class LocalPageModel {
  readonly game: Game;
  readonly session: LocalSession;
  readonly storage: SeriesStorage;
  readonly phase: Signal<Phase>;
  readonly dialog: Signal<LocalDialog | undefined> = signal(undefined);
  readonly dispose: () => void;
  /** Whether the last change to the game was made in another tab. */
  wasChangedElsewhere = false;
  private isFollowingOtherTab = false;

  constructor(game: Game, { unsaved, series, storageKey }: TableStart = {}) {
    this.game = game;
    this.storage = new SeriesStorage(game, storageKey);
    const loaded = this.storage.load();
    const stored = unsaved ?? loaded;
    // The first release kept the setups of people who had left. It also stored no series until the first move, so a
    // draft of the first player alone may be one that is still being arranged.
    const isLeftOver = !stored && storedKeys(`setup:${this.storage.name}:1`).length > 0;
    if (isLeftOver || unsaved) forgetSetups(this.storage.name);
    this.session = new LocalSession(stored ?? series ?? unwrap(Series.create(game)));
    this.phase = signal((stored ?? series) ? 'playing' : this.firstPhase);
    this.session.subscribe(() => {
      // This throws if a game file cannot draw the new position. Saving that would break the page at every reload.
      void this.session.view;
      this.wasChangedElsewhere = this.isFollowingOtherTab;
      // A move on the empty board answers "Ready to play?".
      if (this.phase.value === 'offer' && this.session.isUnderWay) this.phase.value = 'playing';
      this.save();
    });
    this.dispose = this.storage.watch(() => this.followOtherTab());
    if (unsaved) this.save();
    else void this.storage.loadLaterState().then((later) => later && this.session.replaceSeries(later));
  }

  goTo(phase: Phase): void {
    this.phase.value = phase;
    this.save();
  }

  open(dialog: LocalDialog): void {
    this.dialog.value = dialog;
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  confirmIfUnderWay(start: () => void): void {
    if (this.session.isUnderWay) this.open({ kind: 'confirm-new-game', start });
    else start();
  }

  /** Leaving clears the names and the score, so it asks first, unless nothing has been played. */
  askToLeave(): void {
    const { series, match } = this.session;
    if (series.matchNumber > 1 || match.plyCount > 0 || match.status.kind === 'over')
      this.open({ kind: 'confirm-leave' });
    else this.leave();
  }

  leave(): void {
    // The game stays in the library, where its clock must not run.
    if (this.session.view.commands.includes('pause')) this.session.send({ type: 'pause' });
    this.phase.value = 'left';
    this.storage.save(undefined);
    forgetSetups(this.storage.name);
  }

  /** After a goodbye: a new series, with no names and no score. */
  startAfresh(): void {
    // The size of the board stays for the next people, but not a text option, which is how a start position is given.
    const kept = Object.entries(this.session.series.optionsForNextMatch).filter(
      ([name]) => this.game.options[name]?.kind !== 'text',
    );
    const withOptions = Series.create(this.game, { options: Object.fromEntries(kept) });
    this.session.replaceSeries(unwrap(withOptions.ok ? withOptions : Series.create(this.game)));
    this.goTo(this.firstPhase);
  }

  private get firstPhase(): Phase {
    return OPENING_PHASES[this.game.opening ?? ''] ?? 'playing';
  }

  /** Nothing is stored before play begins, so a reload asks for the names again. */
  private save(): void {
    if (this.phase.value === 'playing' && !this.isFollowingOtherTab) this.storage.save(this.session.series);
  }

  private followOtherTab(): void {
    const stored = this.storage.load();
    if (!stored) {
      const hasOtherTabLeft = this.phase.value === 'playing' && !this.storage.notice.value;
      if (hasOtherTabLeft) this.phase.value = 'left';
      return;
    }
    // Saving it again could overwrite the other tab's next move.
    this.isFollowingOtherTab = true;
    this.session.replaceSeries(stored);
    this.isFollowingOtherTab = false;
    this.phase.value = 'playing';
  }
}
