import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../../index.ts';
import { Wall } from './wall.ts';

/** A wall of one board, whose match does not finish loading until the test calls `finishLoading`. */
function wallOfSlowMatch() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let finishLoading = () => {};
  const loaded = new Promise((resolve) => (finishLoading = resolve));
  const wall = new Wall({
    subscribe: () => loaded.then(() => ok(() => {})),
    boardView: async (match) => ok({ match, times: null }),
  });
  wall.show([{ match: 'slow' }]);
  return { wall, finishLoading };
}

test('a projector that is reloaded while the matches load still gets every board', async () => {
  const { wall, finishLoading } = wallOfSlowMatch();
  const heard = [];
  const [before, after] = [{ send() {} }, { send: (parts) => heard.push(JSON.parse(parts.join(''))) }];
  wall.add(before);
  await vi.advanceTimersByTimeAsync(200);
  wall.remove(before);
  wall.add(after);
  finishLoading();
  await vi.advanceTimersByTimeAsync(1000);
  expect(heard).toMatchObject([{ boards: [{ match: 'slow' }] }]);
});
