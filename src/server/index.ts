export type { ClientMessage } from '../protocol/requests.ts';
export type { MatchView, ServerMessage } from '../protocol/views.ts';
export { type MountedServer, type MountSettings, mountServer } from './mount.ts';
export { type RunningServer, type ServerSettings, startServer } from './server.ts';
