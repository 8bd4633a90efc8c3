// What the page shows is kept after the # of its address, so that Back works, and a link can lead to one game.
import { useEffect, useState } from 'preact/hooks';

export const RESULTS = ['wins', 'draws', 'losses'] as const;

export type ResultFilter = (typeof RESULTS)[number];

/** With no field, it is the crosstable. `against` and `result` narrow the list of a bot's games. */
export interface Route {
  readonly bot?: number;
  readonly against?: number;
  readonly result?: ResultFilter;
  /** The number of the game to replay. */
  readonly game?: number;
}

export function linkTo(route: Route): string {
  const given = Object.entries(route).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `#${new URLSearchParams(given)}`;
}

function readRoute(): Route {
  const query = new URLSearchParams(location.hash.slice(1));
  const numberOf = (name: string): number | undefined => Number(query.get(name)) || undefined;
  const result = RESULTS.find((each) => each === query.get('result'));
  return { bot: numberOf('bot'), against: numberOf('against'), result, game: numberOf('game') };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = (): void => setRoute(readRoute());
    addEventListener('hashchange', follow);
    // The address may have changed since the first render.
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
