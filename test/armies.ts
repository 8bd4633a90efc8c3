export const ARMY = 'setup:6224822726/M52S9B4875/3B4765B423/2BFB35B633';
/** The same in front, with the flag, some bombs and the marshal elsewhere. */
export const TWIN_ARMY = 'setup:6224822726/952SMB4875/32476BB453/2B353BFB63';
