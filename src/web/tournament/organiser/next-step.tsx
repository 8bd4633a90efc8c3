import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { OrganiserAction } from '../../../tournament/organiser.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { Button } from '../../components/button.tsx';
import { Confirmation } from '../../components/dialog.tsx';
import { ProblemText } from '../../components/fields.tsx';
import type { OrganiserApi } from '../api.ts';
import { say } from '../text.ts';
import { useRequest } from '../use-request.ts';

interface NextStepProps {
  readonly api: OrganiserApi;
  readonly tournament: Tournament;
  onPair(): void;
}

/** The one or two buttons that move the tournament on. */
export function NextStep({ api, tournament, onPair }: NextStepProps): VNode {
  const { rounds, pausedAt, isOver, isRoundUnderWay } = tournament;
  const request = useRequest();
  const [isFinishing, setFinishing] = useState(false);
  const act = (action: OrganiserAction): void => void request.send(() => api.act(action));
  const isPaused = pausedAt !== null;
  const canPair = !isRoundUnderWay && !isOver;
  return (
    <>
      {isRoundUnderWay && (
        <Button
          primary={isPaused}
          disabled={request.isPending}
          onClick={() => act({ action: isPaused ? 'resume' : 'pause' })}
        >
          {say(isPaused ? 'organiser.resume' : 'organiser.pause')}
        </Button>
      )}
      {isOver && (
        <Button onClick={() => act({ action: 'plan', rounds: rounds.length + 1 })}>{say('organiser.add-round')}</Button>
      )}
      {canPair && rounds.length > 0 && <Button onClick={() => setFinishing(true)}>{say('organiser.finish')}</Button>}
      {canPair && (
        <Button primary onClick={onPair}>
          {say('organiser.pair', { round: rounds.length + 1 })}
        </Button>
      )}
      <ProblemText problem={request.problem} />
      {isFinishing && (
        <Confirmation
          question={say('organiser.confirm-finish', { round: rounds.length })}
          detail={say('organiser.finish-detail')}
          answer={say('organiser.finish')}
          onAnswer={() => act({ action: 'plan', rounds: rounds.length })}
          onClose={() => setFinishing(false)}
        />
      )}
    </>
  );
}
