// The part of Papa Parse that is used. Its own type package would bring Node's globals into the web app's types.
declare module 'papaparse' {
  interface Settings {
    readonly delimiter: string;
    readonly newline: string;
    /** Treats quotation marks as ordinary characters. */
    readonly fastMode?: boolean;
  }
  const Papa: { parse<Row>(text: string, settings: Settings): { data: Row[]; errors: unknown[] } };
  export default Papa;
}
