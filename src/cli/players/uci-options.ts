export type UciOption = readonly [name: string, value: string];

/**
 * Why an engine would not take a setting, as a clause. An engine ignores such a setting in silence, and plays at another
 * strength than was meant. `offer` is what follows `type` in its `option` line, in lower case.
 */
export function whyRefused([name, value]: UciOption, offer: string | undefined): string | undefined {
  if (offer === undefined) return `has no option ${name}`;
  if (offer.startsWith('check')) {
    return value === 'true' || value === 'false' ? undefined : `takes true or false for ${name}, not ${value}`;
  }
  const [, least, most] = /^spin\b.* min (\S+) max (\S+)/.exec(offer) ?? [];
  if (least !== undefined) {
    const fits = value !== '' && Number(value) >= Number(least) && Number(value) <= Number(most);
    return fits ? undefined : `takes ${least} to ${most} for ${name}, not ${value}`;
  }
  const choices = offer.split(' var ').slice(1);
  return choices.length === 0 || choices.includes(value.toLowerCase()) ? undefined : `has no ${name} ${value}`;
}
