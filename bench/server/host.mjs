// Runs one server on loopback in a process of its own, and tells its parent what it has used.
import { subscribe } from 'node:diagnostics_channel';

const [kind, database] = process.argv.slice(2);
const sockets = [];
subscribe('net.server.socket', ({ socket }) => sockets.push(socket));

if (kind === 'twoply') {
  const { startServer } = await import('../../dist/server/index.js');
  process.send((await startServer({ database, rateLimit: false })).url);
} else {
  const { peerConnectFour, requirePeer } = await import('../boardgame-io.mjs');
  const server = requirePeer('boardgame.io/server').Server({ games: [peerConnectFour], origins: [] });
  const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
  process.send(`http://127.0.0.1:${appServer.address().port}`);
}

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const bytes = sockets.reduce((sum, { bytesWritten }) => sum + bytesWritten, 0);
  process.send({ cpu: user + system, bytes, peakMemory: process.resourceUsage().maxRSS * 1024 });
});
process.on('disconnect', () => process.exit());
