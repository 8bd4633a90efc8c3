import type { VNode } from 'preact';
import { IconButton } from '../components/button.tsx';
import { t } from '../translate.ts';
import type { Stepping } from './use-stepping.ts';

export function Stepper({ stepping: { ply, isLookingBack, goTo } }: { readonly stepping: Stepping }): VNode {
  return (
    <div class="stepper">
      <IconButton icon="first" label={t('web.first-position')} disabled={ply === 0} onClick={() => goTo(0)} />
      <IconButton icon="previous" label={t('web.previous-move')} disabled={ply === 0} onClick={() => goTo(ply - 1)} />
      <IconButton icon="next" label={t('web.next-move')} disabled={!isLookingBack} onClick={() => goTo(ply + 1)} />
      <IconButton
        icon="last"
        label={t('web.current-position')}
        disabled={!isLookingBack}
        onClick={() => goTo(Number.POSITIVE_INFINITY)}
      />
    </div>
  );
}
