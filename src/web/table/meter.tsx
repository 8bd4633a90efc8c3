import type { VNode } from 'preact';
import type { Meter } from '../../core/scene.ts';
import { t, translate } from '../translate.ts';
import { meterText } from './wording.ts';

interface MeterBarProps {
  readonly meter: Meter;
  readonly owner: string;
  /** How much the last move changed it. */
  readonly change?: number | undefined;
}

export function MeterBar({ meter, owner, change }: MeterBarProps): VNode {
  const { label, value, max, unit, tags = [] } = meter;
  return (
    <div class="meter">
      {max !== undefined && (
        // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be animated
        <div
          class="meter-track"
          role="meter"
          aria-label={t('web.meter-label', { name: owner, label })}
          aria-valuemin={0}
          aria-valuemax={max}
          aria-valuenow={value}
          aria-valuetext={meterText(meter)}
        >
          <div class="meter-fill" style={{ width: filledShare(meter) }} />
        </div>
      )}
      <p class="meter-text">
        <strong>{unit ? meterText(meter) : t('web.meter-value', { label, value })}</strong>
        {tags.map((tag) => (
          <span key={tag} class="tag">
            {translate(tag)}
          </span>
        ))}
      </p>
      {change !== undefined && max !== undefined && (
        <span key={value} class="meter-change" aria-hidden="true">
          {change > 0 ? `+${change}` : `−${-change}`}
        </span>
      )}
    </div>
  );
}

/** How much of a meter's bar is filled, for CSS. */
export function filledShare({ value, max = 0 }: Meter): string {
  return `${(100 * value) / max || 0}%`;
}
