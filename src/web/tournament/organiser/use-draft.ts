import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../../../core/result.ts';
import type { Pairing, PlayerId } from '../../../tournament/board.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { readHistoryState, writeHistoryState } from '../../device/history.ts';
import type { OrganiserApi } from '../api.ts';

/** The next round while the organiser looks it over. It exists only in this page, until it is started. */
export interface Draft {
  readonly isOpen: boolean;
  /** Missing while the server pairs the round, and if it has refused to. */
  readonly pairings: readonly Pairing[] | undefined;
  readonly problem: Problem | undefined;
  /** Those whom the organiser has given a bye. */
  readonly byes: readonly PlayerId[];
  /** Whether pairing the round again has undone the organiser's swaps. */
  readonly hasLostSwaps: boolean;
  open(): void;
  close(): void;
  /** Has the server pair the round again. */
  propose(byes: readonly PlayerId[]): void;
  swap(a: PlayerId, b: PlayerId): void;
}

interface Opened {
  readonly round: number;
  readonly at: number;
  readonly byes: readonly PlayerId[];
}

interface Proposal {
  /** What it was made from. */
  readonly basis: string;
  readonly pairings?: readonly Pairing[];
  readonly problem?: Problem;
  readonly hasSwaps?: boolean;
  readonly hasLostSwaps?: boolean;
}

/** The events that can change how the next round is paired. */
const CHANGES_PAIRING = new Set(['latecomer', 'withdraw', 'return', 'apart', 'computer', 'ruling', 'plan']);

export function useDraft(api: OrganiserApi, tournament: Tournament): Draft {
  const next = tournament.rounds.length + 1;
  const [opened, setOpened] = useState(readHistoryState<Opened>('draft'));
  const [proposal, setProposal] = useState(readHistoryState<Proposal>('proposal'));
  useEffect(() => {
    // The pairings may have been printed already, so a reload must not lose them.
    writeHistoryState('draft', opened);
    writeHistoryState('proposal', proposal?.pairings && proposal);
  }, [opened, proposal]);
  // It closes when its round starts, even if another device has started it.
  const isOpen = opened?.round === next && !tournament.isOver;
  const byes = opened?.byes ?? [];
  const changeCount = tournament.events.filter(({ type }) => CHANGES_PAIRING.has(type)).length;
  const basis = JSON.stringify([opened, changeCount]);

  useEffect(() => {
    if (!isOpen) return setProposal(undefined);
    if (proposal?.basis === basis) return undefined;
    let isCurrent = true;
    void api.proposeRound(byes).then((answer) => {
      const proposed = answer.ok ? { pairings: answer.value.pairings } : { problem: answer.error };
      if (isCurrent) setProposal((earlier) => ({ basis, ...proposed, hasLostSwaps: earlier?.hasSwaps }));
    });
    return () => {
      isCurrent = false;
    };
  }, [isOpen, basis]);

  const current = proposal?.basis === basis ? proposal : undefined;
  function swap(a: PlayerId, b: PlayerId): void {
    const swapped = (id: PlayerId): PlayerId => ({ [a]: b, [b]: a })[id] ?? id;
    const pairings = current?.pairings?.map(([first, second]): Pairing => [swapped(first), second && swapped(second)]);
    setProposal({ basis, pairings, hasSwaps: true });
  }
  // The time makes each request a new basis, so that one which failed can be made again.
  const propose = (chosen: readonly PlayerId[]): void => setOpened({ round: next, at: Date.now(), byes: chosen });
  return {
    isOpen,
    pairings: current?.pairings,
    problem: current?.problem,
    byes,
    hasLostSwaps: current?.hasLostSwaps === true,
    open: () => void (isOpen || propose([])),
    close: () => setOpened(undefined),
    propose,
    swap,
  };
}
