export type { RemoteView } from '../session/remote/remote-session.ts';
export type { Command, Session, SessionView } from '../session/session.ts';
export {
  type ConnectSettings,
  type CreateSettings,
  createMatch,
  type JoinSettings,
  joinMatch,
  type OnlineSession,
  openMatch,
} from './connect.ts';
