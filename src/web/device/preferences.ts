import { type Signal, signal } from '@preact/signals';
import { readStored, watchStored, writeStored } from './storage.ts';

export interface Preference<Value> {
  readonly current: Signal<Value>;
  choose(value: Value): void;
}

/** A setting that is saved in `localStorage` and shared between tabs. An unknown stored value reads as the default. */
export function preference<Value extends string>(
  key: string,
  values: readonly Value[],
  defaultValue: Value,
): Preference<Value> {
  function read(): Value {
    const stored = readStored(key);
    return values.find((value) => stored.ok && value === stored.value) ?? defaultValue;
  }
  const current = signal(read());
  watchStored(key, () => {
    current.value = read();
  });
  return {
    current,
    choose(value: Value): void {
      current.value = value;
      writeStored(key, value);
    },
  };
}

export const sound: Preference<'on' | 'off'> = preference('sound', ['on', 'off'], 'on');
export const theme: Preference<'system' | 'light' | 'dark'> = preference('theme', ['light', 'dark'], 'system');

export const BOARD_COLOURS = ['classic', 'green', 'wood', 'plum'] as const;
export const boardColours: Preference<(typeof BOARD_COLOURS)[number]> = preference('board', BOARD_COLOURS, 'classic');
/** Whether the analysis board runs the computer. */
export const engine: Preference<'on' | 'off'> = preference('engine', ['on', 'off'], 'on');
export const figurines: Preference<'by-language' | 'on' | 'off'> = preference(
  'figurines',
  ['on', 'off'],
  'by-language',
);
export const turnNotifications: Preference<'on' | 'off'> = preference('notify', ['on', 'off'], 'off');

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener('change', ({ matches }) => {
  systemIsDark.value = matches;
});

export function isDark(): boolean {
  return theme.current.value === 'system' ? systemIsDark.value : theme.current.value === 'dark';
}
