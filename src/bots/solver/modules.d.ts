declare module 'virtual:solver-kernel' {
  /** WebAssembly, in base 64. */
  const kernel: string;
  export default kernel;
}

declare module '*.txt?raw' {
  const text: string;
  export default text;
}
