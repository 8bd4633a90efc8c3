export { type GameFile, loadGameFile } from './games/game-file.ts';
export { type MountedServer, type MountSettings, mountServer } from './mount.ts';
export { type RunningServer, type ServerSettings, startServer } from './server.ts';
