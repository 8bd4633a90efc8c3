// What a page keeps with its entry in the browser's history, so that Back and a reload return to the same screen.

import { useEffect, useReducer, useRef } from 'preact/hooks';
import { IS_APP } from '../site.ts';

/** A screen that lies over the page, such as a review. Its subject is what it was opened for. */
type OpenScreen = readonly [name: string, subject: string];

export interface Screen {
  readonly isOpen: boolean;
  open(): void;
  close(): void;
}

export function readHistoryState<Value>(key: string): Value | undefined {
  return history.state?.[key];
}

/** Sets one key of the current history entry, and keeps its other keys. */
export function writeHistoryState(key: string, value: unknown, address?: string): void {
  history.replaceState({ ...history.state, [key]: value }, '', address);
}

/** A screen with a history entry of its own, so that Back closes it. It also closes when its subject changes. */
export function useScreen(name: string, subject = ''): Screen {
  const [, rerender] = useReducer((count: number, _: unknown) => count + 1, 0);
  // An embedded table must leave the history of its host alone.
  const embedded = useRef<readonly OpenScreen[]>([]);
  const screens = (): readonly OpenScreen[] => (IS_APP ? (readHistoryState('screens') ?? []) : embedded.current);
  const depth = (): number => screens().findIndex(([each]) => each === name);

  function open(): void {
    if (depth() >= 0) return;
    const opened: OpenScreen[] = [...screens(), [name, subject]];
    if (IS_APP) history.pushState({ ...history.state, screens: opened }, '');
    else embedded.current = opened;
    rerender(undefined);
  }

  function close(): void {
    const [all, below] = [screens(), depth()];
    if (below < 0) return;
    if (IS_APP) {
      // Going back takes a moment, in which a second tap must not go back again.
      writeHistoryState('screens', all.slice(0, below));
      history.go(below - all.length);
    } else embedded.current = all.slice(0, below);
    rerender(undefined);
  }

  const isOpen = screens()[depth()]?.[1] === subject;
  useEffect(() => {
    if (!isOpen) close();
  });
  useEffect(() => {
    addEventListener('popstate', rerender);
    return () => removeEventListener('popstate', rerender);
  }, []);
  return { isOpen, open, close };
}
