import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeOptionsQuery } from '../../analysis/options-query.ts';
import type { Problem } from '../../core/result.ts';
import { type BySeat, opponent, SEATS, type Seat, withSeat } from '../../core/seat.ts';
import { sideName } from '../../view/sentences.ts';
import { Button } from '../components/button.tsx';
import { CloseFooter, Dialog } from '../components/dialog.tsx';
import { ProblemText, SelectField } from '../components/fields.tsx';
import { botOfChoice, DEFAULT_LEVEL, levelChoices } from '../computer/levels.ts';
import { startOnTable } from '../library/put-on-table.ts';
import { newMatchLink, SERVER, tableLink } from '../site.ts';
import { t, translate } from '../translate.ts';
import type { DialogProps } from './dialogs.tsx';

/** Starts a game from the position on the board. */
export function PlayDialog({ model: { game, session }, onClose }: DialogProps): VNode {
  const { analysis, current } = session.value;
  const { rules, options, position } = analysis;
  const status = rules.status(current.state);
  const [level, setLevel] = useState<string>(DEFAULT_LEVEL);
  const [side, setSide] = useState<Seat>(status.kind === 'turn' ? status.seat : 0);
  const [problem, setProblem] = useState<Problem>();

  function start(computers: BySeat<string | null>): void {
    const started = startOnTable(game, { options, moves: current.moves, includesRolls: true }, computers);
    if (started.ok) location.assign(tableLink(game.id));
    else setProblem(started.error);
  }

  // A match is stored as its options and its moves, which cannot give such a start.
  if (position !== undefined) {
    return (
      <Dialog heading={t('board.play-from-here')} onClose={onClose}>
        <p class="quiet detail">{t('board.cannot-play')}</p>
        <CloseFooter onClose={onClose} />
      </Dialog>
    );
  }
  // An online match starts from its options alone.
  const { editor } = rules;
  const online = editor && makeOptionsQuery(game, { ...options, [editor.option]: editor.describe(current.state).text });
  return (
    <Dialog heading={t('board.play-from-here')} onClose={onClose}>
      <div class="setup">
        <div class="pair">
          <SelectField label={t('local.level')} value={level} onChange={setLevel} choices={levelChoices(game)} />
          <SelectField
            label={t('web.you-play')}
            value={String(side)}
            onChange={(chosen) => setSide(chosen === '1' ? 1 : 0)}
            choices={SEATS.map((seat) => [String(seat), translate(sideName(game, seat))])}
          />
        </div>
        <ProblemText problem={problem} />
        <div class="buttons">
          <Button primary onClick={() => start(withSeat([null, null], opponent(side), botOfChoice(game.id, level)))}>
            {t('local.play-computer')}
          </Button>
          <Button onClick={() => start([null, null])}>{t('board.play-friend')}</Button>
          {SERVER && online && (
            <a class="button" href={`${newMatchLink(game.id)}&${online}`}>
              {t('local.invite-friend')}
            </a>
          )}
          <Button onClick={onClose}>{t('web.cancel')}</Button>
        </div>
      </div>
    </Dialog>
  );
}
