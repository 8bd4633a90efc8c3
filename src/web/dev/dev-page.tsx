import './dev.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import type { DevStatus } from '../../protocol/site.ts';
import { loadPageGame } from '../games.ts';
import { LocalTable } from '../local/local-page.tsx';
import { ONLY_GAME } from '../site.ts';
import { DevModel } from './dev-model.ts';
import { Inspector } from './inspector.tsx';
import { say } from './text.ts';
import { hasServerStopped } from './watch.ts';

/** The page of `twoply dev`: the table as players get it, and beside it what an author needs. */
export async function loadDevPage({ problem }: DevStatus): Promise<VNode> {
  const game = ONLY_GAME && (await loadPageGame(ONLY_GAME.id));
  document.title = game?.title ?? document.title;
  return <DevPage model={game && new DevModel(game)} problem={problem} />;
}

function DevPage({
  model,
  problem,
}: {
  readonly model: DevModel | undefined;
  readonly problem: string | undefined;
}): VNode {
  const table = model?.table.value;
  const errors = [problem, model?.error.value];
  const notices = [
    problem !== undefined && model && say('dev.showing-last-version'),
    hasServerStopped.value && say('dev.stopped'),
    model?.notice.value,
    ...(model?.warnings.value ?? []),
  ];
  return (
    <main class="dev" data-fills-window>
      <div class="dev-table">
        {model && table && (
          <ErrorBoundary model={model}>
            <LocalTable model={table} />
          </ErrorBoundary>
        )}
      </div>
      <aside class="inspector" lang="en" dir="ltr" aria-label={say('dev.inspector')}>
        <div class="problems" role="alert">
          {errors.map(
            (text) =>
              text && (
                <p key={text} class="notice">
                  {text}
                </p>
              ),
          )}
          {notices.map(
            (text) =>
              text && (
                <p key={text} class="notice" data-calm>
                  {text}
                </p>
              ),
          )}
        </div>
        {model && table && (
          <ErrorBoundary model={model}>
            <Inspector model={model} session={table.session} />
          </ErrorBoundary>
        )}
      </aside>
    </main>
  );
}

/** After an error, its part of the page comes back with the next position. */
function ErrorBoundary({ model, children }: { readonly model: DevModel; readonly children: ComponentChildren }): VNode {
  // The check of the position names a fault better than the exception that it leads to here.
  const [error, reset] = useErrorBoundary((thrown) => {
    if (model.error.value === undefined) model.report(thrown);
  });
  useEffect(() => (error ? model.table.value?.session.subscribe(reset) : undefined), [error]);
  return <>{!error && children}</>;
}
