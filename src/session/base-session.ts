import { type Failure, fail, type Result, TwoplyError } from '../core/result.ts';
import { matchMessage } from '../i18n/en/match.ts';
import { type RefereeCommand, unavailable, whyMalformed } from './commands.ts';
import type { Command, Session, SessionView } from './session.ts';

const CLOSED = fail('closed', matchMessage('session.closed'));

/** What the local and the remote session share: the dispatch of commands, a cached view, and its listeners. */
export abstract class BaseSession<View extends SessionView> implements Session<View> {
  private readonly listeners = new Set<() => void>();
  private cachedView: View | undefined;
  private whyEnded: Result<never> | undefined;

  get view(): View {
    this.cachedView ??= this.makeView();
    return this.cachedView;
  }

  send(command: Command): Result<void> {
    const refusal = this.whyEnded ?? whyMalformed(command) ?? this.whyCannotSend?.(command);
    if (refusal) return refusal;
    switch (command.type) {
      case 'move':
        return this.sendMove(command.move);
      case 'premove':
      case 'cancel':
      case 'retry':
      case 'restart':
      case 'take-screen':
      case 'pause':
      case 'resume':
        return this.view.commands.includes(command.type) ? this.performSessionCommand(command) : unavailable(command);
      default:
        return this.askReferee(command);
    }
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  async waitFor(test: (view: View) => boolean): Promise<View> {
    while (!test(this.view)) {
      if (this.whyEnded?.ok === false) throw new TwoplyError(this.whyEnded.error);
      await this.nextChange();
    }
    return this.view;
  }

  close(): void {
    this.end(CLOSED);
  }

  protected abstract makeView(): View;

  /** A refusal that holds whatever the command is, as for a spectator. */
  protected whyCannotSend?(command: Command): Failure | undefined;

  protected abstract sendMove(move: string): Result<void>;

  /** Carries out a command that the other player has no say in. `send` has checked that it is in `view.commands`. */
  protected abstract performSessionCommand(command: Command): Result<void>;

  protected abstract askReferee(command: RefereeCommand): Result<void>;

  protected notifyChange(): void {
    this.cachedView = undefined;
    for (const listener of [...this.listeners]) listener();
  }

  /** From now on every command gets this refusal. */
  protected end(refusal: Result<never>): void {
    if (this.whyEnded) return;
    this.whyEnded = refusal;
    this.notifyChange();
  }

  private nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => {
        unsubscribe();
        resolve();
      });
    });
  }
}
