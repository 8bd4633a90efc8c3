import { checkersGuideMessage as message } from '../../i18n/en/guide-checkers.ts';
import type { Guide } from '../../index.ts';
import { NO_PROGRESS_PLIES } from './state.ts';

export function checkersGuide(): Guide {
  return {
    steps: [
      { text: message('guide.checkers.step'), picture: { from: 'e3', area: ['c2', 'g6'] } },
      {
        text: message('guide.checkers.jump'),
        picture: { options: { fen: 'B:W15,23,29,30:B2,3,11' }, from: 'c3', area: ['b3', 'f7'] },
      },
      {
        text: message('guide.checkers.king'),
        picture: { options: { fen: 'B:W21,29:B4,K19' }, from: 'c5', area: ['a3', 'e7'] },
      },
      { text: message('guide.checkers.end', { moves: NO_PROGRESS_PLIES / 2 }) },
    ],
  };
}
