import { devMessage } from '../../i18n/en/dev.ts';
import { type Say, sayWith } from '../translate.ts';

/** Like `t`, for the inspector of `twoply dev`. Its sentences have no translations, so it stays in English. */
export const say: Say<typeof devMessage.templates> = sayWith(devMessage);
