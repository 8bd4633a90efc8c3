import type { VNode } from 'preact';
import type { BySeat } from '../../core/seat.ts';
import { translateName } from '../translate.ts';

/** In characters. A longer name is cut short on screen, or its sentence would push the buttons under it out of view. */
const LONG_NAME = 24;

interface SentenceProps {
  /** With `{0}` and `{1}` for the names. */
  readonly text: string;
  readonly names: BySeat<string>;
}

/**
 * Puts the players' names into a sentence. Each is in a `<bdi>`, so that a right-to-left name reorders no other word.
 */
export function Sentence({ text, names }: SentenceProps): VNode {
  // The split keeps the captured seat numbers, at the odd indexes.
  const parts = text.split(/\{([01])\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    const name = translateName(names[part === '0' ? 0 : 1]);
    return (
      <bdi key={index} class={name.length > LONG_NAME ? 'long-name' : undefined}>
        {name}
      </bdi>
    );
  });
  return <>{parts}</>;
}

/** A player's name on its own. */
export function PlayerName({ name }: { readonly name: string }): VNode {
  return <bdi>{translateName(name)}</bdi>;
}
