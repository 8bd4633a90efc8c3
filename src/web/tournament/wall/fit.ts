// How a wall fills a screen that nobody scrolls.
import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** In pixels. */
interface Size {
  readonly width: number;
  readonly height: number;
}

/** How long each page is shown, if there are several. */
const PAGE_MS = 12_000;

/** Gives the ref for an element, and its size as that changes. */
export function useSize<Box extends HTMLElement>(): [RefObject<Box | null>, Size] {
  const box = useRef<Box>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, size];
}

export interface Paged<Item> {
  readonly shown: readonly Item[];
  /** Counted from 1. */
  readonly page: number;
  readonly pages: number;
  readonly pageSize: number;
}

/** Splits items into pages of about equal length, and turns them by itself. */
export function usePages<Item>(items: readonly Item[], capacity: number): Paged<Item> {
  const pages = Math.max(1, Math.ceil(items.length / Math.max(1, capacity)));
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurns((count) => count + 1), PAGE_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  const pageSize = Math.ceil(items.length / pages);
  const start = (turns % pages) * pageSize;
  return { shown: items.slice(start, start + pageSize), page: (turns % pages) + 1, pages, pageSize };
}

/** The greatest width at which some tiles all fit into a box. `shape` is a tile's height divided by its width. */
export function tileWidth(count: number, shape: number, { width, height }: Size): number {
  let best = 0;
  for (let columns = 1; columns <= count; columns++) {
    best = Math.max(best, Math.min(width / columns, height / Math.ceil(count / columns) / shape));
  }
  return Math.floor(best);
}
