import { useRef, useState } from 'preact/hooks';
import type { Problem, Result } from '../../core/result.ts';

interface Requester {
  readonly isPending: boolean;
  /** Why the last request was refused. */
  readonly problem: Problem | undefined;
  /** Resolves with the answer, or with nothing if it was refused. While one request is pending, others are ignored. */
  send<Answer>(request: () => Promise<Result<Answer>>): Promise<Answer | undefined>;
}

/** Sends a form's or a dialog's requests, one at a time. */
export function useRequest(): Requester {
  const [state, setState] = useState<{ isPending: boolean; problem?: Problem }>({ isPending: false });
  const isPending = useRef(false);

  async function send<Answer>(request: () => Promise<Result<Answer>>): Promise<Answer | undefined> {
    if (isPending.current) return undefined;
    isPending.current = true;
    setState({ isPending: true });
    const answer = await request();
    isPending.current = false;
    setState({ isPending: false, problem: answer.ok ? undefined : answer.error });
    return answer.ok ? answer.value : undefined;
  }
  return { isPending: state.isPending, problem: state.problem, send };
}
