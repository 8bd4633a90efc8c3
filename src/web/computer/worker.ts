// The web worker in which the bots search, so that the page stays responsive.

import { fail } from '../../core/result.ts';
import { webWorkerMessage } from '../../i18n/en/web.ts';
import { answerWorkerRequest, type WorkerRequest } from './tasks.ts';

addEventListener('message', async ({ data }: MessageEvent<WorkerRequest>) => {
  const answer = await answerWorkerRequest(data).catch((error: unknown) =>
    fail('bot-failed', webWorkerMessage('web.computer-failed', { error: String(error) })),
  );
  postMessage(answer);
});
