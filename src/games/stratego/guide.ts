import { strategoGuideMessage as message } from '../../i18n/en/guide-stratego.ts';
import type { Guide, LegendEntry, Message } from '../../index.ts';
import { TWO_SQUARE_LIMIT } from './moves.ts';
import { BOMB, FLAG, MINER, RANKS, SCOUT, SPY } from './ranks.ts';
import { figureOf } from './scene.ts';

const SETUP = 'setup:6224822726/M52S9B4875/3B4765B423/2BFB35B633';
const SETUPS = [SETUP, SETUP];

const SPECIAL_RULES: Readonly<Record<string, Message>> = {
  [MINER]: message('guide.stratego.miner-rule'),
  [SCOUT]: message('guide.stratego.scout-rule'),
  [SPY]: message('guide.stratego.spy-rule'),
  [BOMB]: message('guide.stratego.bomb-rule'),
  [FLAG]: message('guide.stratego.flag-rule'),
};

export function strategoGuide({ drawAfter }: { readonly drawAfter: number }): Guide {
  const legend = [...RANKS].map(([rank, { name, count }]): LegendEntry => {
    const text = SPECIAL_RULES[rank];
    return { piece: figureOf(rank, 0), name: message(`guide.stratego.${name}`), count, ...(text && { text }) };
  });
  return {
    steps: [
      { text: message('guide.stratego.setup'), picture: { moves: SETUPS } },
      { text: message('guide.stratego.move'), picture: { moves: SETUPS, from: 'f4', area: ['d3', 'h7'] } },
      {
        text: message('guide.stratego.attack'),
        picture: { moves: [...SETUPS, 'e4e5', 'e7e6'], from: 'e5', area: ['c3', 'g7'] },
      },
      { text: message('guide.stratego.win'), picture: { moves: SETUPS, area: ['a1', 'e5'] } },
      { text: message('guide.stratego.limits', { limit: TWO_SQUARE_LIMIT, moves: drawAfter }) },
    ],
    legend,
  };
}
