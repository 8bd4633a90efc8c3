import type { Command } from 'commander';
import { wholeNumber } from '../arguments.ts';
import { CommandError, INVALID_INPUT } from '../exit.ts';
import { errorCode, explainError } from '../system-error.ts';

interface ServeFlags {
  readonly host: string;
  readonly port: number;
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the web app')
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 8420)
    .action(serve);
}

async function serve({ host, port }: ServeFlags): Promise<void> {
  const { startServer } = await import('../../server/index.ts');
  const server = await startServer({ host, port }).catch((error: unknown) => {
    const advice = errorCode(error) === 'EADDRINUSE' ? ' Choose another with --port, or a free one with --port 0.' : '';
    throw new CommandError(`Cannot listen on ${host}, port ${port}: ${explainError(error)}.${advice}`, INVALID_INPUT);
  });
  process.stdout.write(`twoply is at ${server.url}\n`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
}
