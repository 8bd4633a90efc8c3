export { nodeCount, probe } from './search';
export { resetTable } from './table';
