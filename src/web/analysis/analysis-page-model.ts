import { type Signal, signal } from '@preact/signals';
import { makeAnalysisQuery, parseAnalysisQuery } from '../../analysis/address.ts';
import { type Analysis, type Opened, refuseSecrets, startAnalysis } from '../../analysis/analysis.ts';
import { AnalysisSession } from '../../analysis/analysis-session.ts';
import { serializeAnalysis } from '../../analysis/saved-analysis.ts';
import type { Game } from '../../core/game.ts';
import { messageOf, ok, type Result } from '../../core/result.ts';
import { studyMessage } from '../../i18n/en/study.ts';
import type { Message } from '../../i18n/message.ts';
import { readHistoryState, writeHistoryState } from '../device/history.ts';
import { pageLink } from '../site.ts';
import {
  listAnalyses,
  newAnalysisId,
  openStoredAnalysis,
  readAnalysisText,
  type StoredAnalysis,
  writeAnalysisText,
} from './analysis-storage.ts';

/** Safari refuses more than a hundred changes of the address in ten seconds, which a held arrow key would reach. */
const ADDRESS_INTERVAL_MS = 150;

/** What the browser's history keeps with the address, for a reload or a return to this page. */
interface Visit {
  readonly id: string;
  readonly origin: string;
}

/** The analysis on the board. It is saved at every edit, and the page's address follows the position. */
export class AnalysisPageModel {
  readonly game: Game;
  readonly session: Signal<AnalysisSession>;
  /** Rises with every change, since a session changes in place. */
  readonly version: Signal<number> = signal(0);
  readonly notices: Signal<readonly (Message | string)[]> = signal([]);
  private storedId = newAnalysisId();
  private origin = '';
  /** What this tab last read or wrote under its id. */
  private known: string | null = null;
  private addressTimer: number | undefined;
  private isAddressStale = false;

  /** A blank board. It is refused for a game that has secrets. */
  static create(game: Game): Result<AnalysisPageModel> {
    const blank = startAnalysis(game, { options: {} });
    if (!blank.ok) return blank;
    const allowed = refuseSecrets(blank.value);
    return allowed.ok ? ok(new AnalysisPageModel(blank.value)) : allowed;
  }

  private constructor(blank: Analysis) {
    this.game = blank.game;
    this.session = signal(this.follow(new AnalysisSession(blank)));
    // The review and the editor have history entries of their own, and may have changed what the board shows.
    addEventListener('popstate', () => this.updateAddress());
  }

  get id(): string {
    return this.storedId;
  }

  /** The query that holds the position on the board. */
  get query(): string {
    const { analysis, current } = this.session.value;
    return String(makeAnalysisQuery({ ...analysis, moves: current.moves, state: current.state }));
  }

  /**
   * Opens what the address asks for. That is a saved analysis if this tab was showing one, if one was started from the
   * same link, or if the address has no position.
   */
  async openAddress(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const ply = Number(query.get('ply') ?? Number.NaN);
    query.delete('ply');
    const address = String(query);
    const fromAddress = await openLink(this.game, address);
    const moves = movesOf(fromAddress).slice(0, ply >= 0 ? ply : undefined);

    const visit = readHistoryState<Visit>('analysis');
    const stored = listAnalyses(this.game).find(({ id, saved }) => {
      if (visit) return id === visit.id;
      const isSameLink =
        saved.ok && address !== 'position=' && [saved.value.origin, saved.value.shown].includes(address);
      return isSameLink || (saved.ok && address === '');
    });
    if (stored && this.openStored(stored, address === '' ? undefined : moves)) return;

    // After a reload, the address has only the moves up to the position, and the first link may have had more.
    const origin = visit?.origin || address;
    const linked = origin === address ? fromAddress : await openLink(this.game, origin);
    const opened = linked.ok ? this.open(linked.value, { origin, moves }) : linked;
    if (!opened.ok) this.notices.value = [studyMessage('board.bad-link', { problem: messageOf(opened.error) })];
  }

  /** Puts another analysis on the board. It is not saved until it is edited, unless `isKept`. */
  open(opened: Opened, start: { origin?: string; moves?: readonly string[]; isKept?: boolean } = {}): Result<void> {
    const allowed = refuseSecrets(opened.analysis);
    if (!allowed.ok) return allowed;
    [this.storedId, this.origin, this.known] = [newAnalysisId(), start.origin ?? '', null];
    this.show(opened, start.moves ?? []);
    if (start.isKept) this.save();
    return allowed;
  }

  /** Returns whether it could be opened. Without `moves`, it shows the position at which it was saved. */
  openStored(stored: StoredAnalysis, moves?: readonly string[]): boolean {
    const opened = openStoredAnalysis(this.game, stored);
    if (!opened.ok) this.notices.value = [messageOf(opened.error)];
    if (!opened.ok || !stored.saved.ok) return false;
    const { origin, shown } = stored.saved.value;
    // If the rules have changed and some moves no longer fit, edits go to a copy, and the original stays whole.
    const isWhole = opened.value.warnings.length === 0;
    [this.storedId, this.origin, this.known] = isWhole ? [stored.id, origin, stored.text] : [newAnalysisId(), '', null];
    this.show(opened.value, moves ?? movesOf(parseAnalysisQuery(this.game, new URLSearchParams(shown))));
    return true;
  }

  dismissNotices(): void {
    this.notices.value = [];
  }

  private show({ analysis, warnings }: Opened, moves: readonly string[]): void {
    // The address may have a move that the saved tree lacks, if there was no room to save it.
    const shown = analysis.root.playAll(moves);
    this.session.value = this.follow(new AnalysisSession(analysis, shown.ok ? shown.value : analysis.root));
    this.notices.value = warnings;
    this.updateAddress();
  }

  private follow(session: AnalysisSession): AnalysisSession {
    session.subscribe((change) => {
      this.notices.value = [];
      if (change === 'edit') this.save();
      this.version.value++;
      this.updateAddress();
    });
    return session;
  }

  private save(): void {
    const { game } = this;
    // Another tab has changed this analysis. Both versions are kept.
    if (readAnalysisText(game, this.storedId) !== this.known) [this.storedId, this.known] = [newAnalysisId(), null];
    const text = serializeAnalysis(this.session.value.analysis, {
      origin: this.origin,
      shown: this.query,
      at: Date.now(),
    });
    const saved = writeAnalysisText(game, this.storedId, text);
    if (saved.ok) this.known = text;
    else this.notices.value = [studyMessage('board.not-saved', { problem: messageOf(saved.error) })];
  }

  /** The first change is written at once, and any that follow it quickly are written together. */
  private updateAddress(): void {
    this.isAddressStale = this.addressTimer !== undefined;
    if (this.isAddressStale) return;
    const visit: Visit = { id: this.storedId, origin: this.origin };
    writeHistoryState('analysis', visit, `${pageLink('analysis', this.game.id)}?${this.query}`);
    this.addressTimer = window.setTimeout(() => {
      this.addressTimer = undefined;
      if (this.isAddressStale) this.updateAddress();
    }, ADDRESS_INTERVAL_MS);
  }
}

/** `open=ID` names an imported game, whose comments and variations an address has no room for. */
async function openLink(game: Game, link: string): Promise<Result<Opened>> {
  const query = new URLSearchParams(link);
  const id = query.get('open');
  if (id === null) return parseAnalysisQuery(game, query);
  return (await import('../library/to-analysis.ts')).openImportedGame(game, id);
}

function movesOf(opened: Result<Opened>): string[] {
  return opened.ok ? opened.value.analysis.root.lineEnd.moves : [];
}
