// The small parts that a tournament's pages share.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../tournament/tournament.ts';
import { readHistoryState, writeHistoryState } from '../device/history.ts';
import { pageLanguage } from '../translate.ts';
import { describeRuling, say } from './text.ts';

export function Notices({ isConnected }: { readonly isConnected: boolean }): VNode {
  return (
    <>
      <div role="alert">{!isConnected && <p class="notice">{say('club.reconnecting')}</p>}</div>
      {location.hash !== '' && <p class="notice">{say('club.link-in-address')}</p>}
    </>
  );
}

/** The chosen tab of a page. It is kept in the browser's history, so that a reload returns to it. */
export function useTab<Tab extends string>(tabs: readonly [Tab, ...Tab[]]): [Tab, (tab: Tab) => void] {
  const [tab, setTab] = useState(() => tabs.find((each) => each === readHistoryState('tab')) ?? tabs[0]);
  function choose(chosen: Tab): void {
    writeHistoryState('tab', chosen);
    setTab(chosen);
  }
  return [tab, choose];
}

interface TabsProps<Tab extends string> {
  readonly labels: Readonly<Record<Tab, string>>;
  readonly current: Tab;
  onChoose(tab: Tab): void;
}

export function Tabs<Tab extends string>({ labels, current, onChoose }: TabsProps<Tab>): VNode {
  return (
    <nav class="tabs" aria-label={say('club.views')}>
      {(Object.keys(labels) as Tab[]).map((tab) => (
        <button key={tab} type="button" aria-current={tab === current || undefined} onClick={() => onChoose(tab)}>
          {labels[tab]}
        </button>
      ))}
    </nav>
  );
}

/** Every ruling, the latest first. */
export function RulingLog({ tournament }: { readonly tournament: Tournament }): VNode {
  const { rulings } = tournament;
  if (rulings.length === 0) return <p class="quiet empty">{say('club.no-rulings')}</p>;
  const clock = new Intl.DateTimeFormat(pageLanguage().locale, {
    weekday: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });
  const lines = rulings.map((ruling, index) => (
    <li key={index}>
      <time class="quiet">{clock.format(ruling.at)}</time> <span>{describeRuling(tournament, ruling)}</span>
    </li>
  ));
  return <ol class="rulings">{lines.reverse()}</ol>;
}

interface RoundChooserProps {
  readonly count: number;
  readonly round: number;
  onChoose(round: number): void;
}

export function RoundChooser({ count, round, onChoose }: RoundChooserProps): VNode {
  return (
    <select
      class="round-chooser"
      aria-label={say('organiser.shown-round')}
      value={round}
      onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}
    >
      {Array.from({ length: count }, (_, index) => (
        <option key={index} value={index + 1}>
          {say('club.round', { round: index + 1 })}
        </option>
      ))}
    </select>
  );
}

/** The round that a list shows. It returns to the latest whenever a new one starts. */
export function useShownRound({ rounds: { length: latest } }: Tournament): [number, (round: number) => void] {
  const [chosen, setChosen] = useState({ round: latest, latest });
  return [chosen.latest === latest ? chosen.round : latest, (round) => setChosen({ round, latest })];
}
