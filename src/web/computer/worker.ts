import { type Errand, runErrand } from '../../bots/errand.ts';
import { fail } from '../../core/result.ts';

addEventListener('message', async ({ data }: MessageEvent<Errand>) => {
  postMessage(await runErrand(data).catch((error: unknown) => fail('bot-failed', `The computer failed: ${error}`)));
});
