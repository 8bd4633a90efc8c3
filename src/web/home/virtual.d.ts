declare module 'virtual:showcase' {
  const exhibits: readonly import('../../protocol/site.ts').Exhibit[];
  export default exhibits;
}
