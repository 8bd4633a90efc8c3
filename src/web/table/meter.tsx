import type { VNode } from 'preact';
import type { Meter } from '../../core/scene.ts';
import { meterValue } from '../../core/scene.ts';
import { t, translate } from '../translate.ts';

interface MeterBarProps {
  readonly meter: Meter;
  readonly owner: string;
  /** How much the last move changed it. */
  readonly change?: number | undefined;
}

export function MeterBar({ meter, owner, change }: MeterBarProps): VNode {
  const { label, value, max, tags = [] } = meter;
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
        <strong>{labelledMeterText(meter)}</strong>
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

/** A value is translated along with its unit, since the unit's form and place may depend on it. */
export function meterText(meter: Meter): string {
  return translate(meterValue(meter));
}

/** A value that has no unit is given with the meter's label. */
export function labelledMeterText(meter: Meter): string {
  return meter.unit ? meterText(meter) : t('web.meter-value', { label: meter.label, value: meter.value });
}

/** How much of a meter's bar is filled, for CSS. */
export function filledShare({ value, max = 0 }: Meter): string {
  return `${(100 * value) / max || 0}%`;
}
