// What is imported from JavaScript. It has this file to itself because the file's name is the name of the import's
// module.

export declare const rows: i32;
export declare const columns: i32;
export declare function shouldStop(): bool;
