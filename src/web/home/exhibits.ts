import builtIn from 'virtual:showcase';
import type { Exhibit } from '../../protocol/site.ts';
import { SERVED_GAMES } from '../site.ts';

/** A host's own games come first. */
export const EXHIBITS: readonly Exhibit[] = [...SERVED_GAMES, ...builtIn];
