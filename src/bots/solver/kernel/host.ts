/** Asked now and then during a search. */
export declare function shouldStop(): bool;
