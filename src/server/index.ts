export { type MountedServer, type MountSettings, mountServer } from './mount.ts';
export { type RunningServer, type ServerSettings, startServer } from './server.ts';
