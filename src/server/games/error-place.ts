import { SourceMap } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { type Bundle, OWN_CODE } from './bundle.ts';

const origins = new Map<string, { readonly sourceMap: string; readonly folder: string }>();

/** What stack traces are to call the bundle of a file. */
export function nameBundle({ edition, sourceMap }: Bundle, path: string): string {
  const name = `game-file-${edition}`;
  origins.set(name, { sourceMap, folder: dirname(path) });
  return name;
}

/** The line of an author's file at which an error was thrown, or which called what threw it. */
export function placeOfError(error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  for (const [, name = '', line, column] of stack.matchAll(/(game-file-\w+):(\d+):(\d+)/g)) {
    const origin = origins.get(name);
    const entry = origin && new SourceMap(JSON.parse(origin.sourceMap)).findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !('originalSource' in entry)) continue;
    const path = resolve(origin.folder, decodeURI(entry.originalSource));
    if (!path.startsWith(OWN_CODE))
      return `${relative('.', path)}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  }
  return undefined;
}
