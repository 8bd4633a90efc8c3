import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Sentence } from '../components/sentence.tsx';
import { Picture } from '../home/picture.tsx';
import {
  describeDate,
  describePlayers,
  describeSource,
  describeStatus,
  gameTitle,
  isDue,
  namesOf,
} from './describe.ts';
import { loadRules, type Preview, previewOf } from './open-game.ts';
import { readGames } from './read-games.ts';
import type { Entry, StoredGame } from './stored-game.ts';

interface GameCardProps {
  readonly entry: Entry;
  /** The whole game, if the caller has it. Otherwise it is read from the library. */
  readonly stored?: StoredGame;
  readonly href: string;
  /** Controls beside the link. */
  readonly children?: ComponentChildren;
}

/** One game in a list: its thumbnail, players, result and date. */
export function GameCard({ entry, stored, href, children }: GameCardProps): VNode {
  const preview = usePreview(entry, stored);
  const names = namesOf(entry);
  const facts = [
    // The heading of an online match names its game already.
    entry.kind !== 'online' && gameTitle(entry.game),
    describeDate(entry),
    (entry.kind === 'online' || entry.kind === 'imported') && describeSource(entry),
  ];
  return (
    <li class="card game-card" data-due={isDue(entry) || undefined}>
      <a href={href}>
        <div class="thumbnail">{preview && <Picture scene={preview.scene} />}</div>
        <b>
          <Sentence text={describePlayers(entry)} names={names} />
        </b>
        <small>
          <Sentence text={describeStatus(entry, preview?.turn)} names={names} />
        </small>
        <span class="facts">{facts.filter(Boolean).join(' · ')}</span>
      </a>
      {children}
    </li>
  );
}

let lastReplay: Promise<unknown> = Promise.resolve();

/** Waits for a task of its own, so that the replays for a page of thumbnails do not add up to one long task. */
function nextTask(): Promise<unknown> {
  lastReplay = lastReplay.then(() => new Promise((resolve) => setTimeout(resolve)));
  return lastReplay;
}

function usePreview(entry: Entry, stored: StoredGame | undefined): Preview | undefined {
  const [preview, setPreview] = useState<Preview>();
  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      const read = stored ? undefined : await readGames([entry.id]);
      const game = read?.ok ? read.value[0] : stored;
      if (game && !(game.kind === 'online' && game.scene)) await loadRules(game.game);
      await nextTask();
      const made = isWanted && game ? await previewOf(game) : undefined;
      if (isWanted) setPreview(made);
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [entry.id, entry.at, entry.game]);
  return preview;
}
