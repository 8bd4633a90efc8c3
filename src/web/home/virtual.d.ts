declare module 'virtual:showcase' {
  const exhibits: readonly import('./showcase.ts').Exhibit[];
  export default exhibits;
}
