import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { IS_APP } from '../site.ts';

/** What some keys do, by their names. */
export type KeyActions = Readonly<Record<string, () => void>>;

/** Acts on some keys, such as the arrows that step through a game, unless the board or a field has a use for them. */
export function useKeys(table: RefObject<HTMLElement | null>, actions: KeyActions): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const action = latest.current[event.key];
      const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!action || hasModifier || event.defaultPrevented) return;
      if ((event.target as Element).closest('input, select, textarea, dialog, [role="dialog"]')) return;
      event.preventDefault();
      action();
    }
    // An embedded table leaves the keys to its host's page, unless the focus is inside it.
    const target = IS_APP ? document.documentElement : table.current;
    target?.addEventListener('keydown', onKeyDown);
    return () => target?.removeEventListener('keydown', onKeyDown);
  }, []);
}
