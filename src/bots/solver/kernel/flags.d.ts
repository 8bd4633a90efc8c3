/**
 * Set by the compiler: 1 for the kernel of the standard board, and 0 for the one that takes its board from the host.
 */
declare const IS_STANDARD: i32;
