import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText } from '../../core/decoding.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { errorCode, explainError } from '../system-error.ts';

/** The file of `--save`. It is replaced whole or not at all, and only while it holds what we last saw in it. */
export class SaveFile {
  readonly path: string;
  private lastSeen: Buffer | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** The saved text, or `undefined` for a new file. A file that could not be written later is refused now. */
  read(): Result<string | undefined> {
    try {
      if (this.path === '') throw new Error('the name is empty');
      const target = this.target();
      this.lastSeen = readIfPresent(target);
      fs.accessSync(dirname(target), fs.constants.W_OK);
      if (this.lastSeen) fs.accessSync(target, fs.constants.W_OK);
    } catch (error) {
      return fail('unusable-file', `Cannot save to "${this.path}": ${explainError(error)}.`);
    }
    return ok(this.lastSeen && decodeText(this.lastSeen));
  }

  write(text: string): Result<undefined> {
    const bytes = Buffer.from(text);
    try {
      const target = this.target();
      const present = readIfPresent(target);
      if (present && !this.lastSeen?.equals(present)) throw new Error('another program has changed it');
      if (!present?.equals(bytes)) replaceFile(target, bytes);
    } catch (error) {
      return fail('unsaved', `Cannot save to "${this.path}": ${explainError(error)}.`);
    }
    this.lastSeen = bytes;
    return ok(undefined);
  }

  /** Renaming onto a link would replace the link, so write to where it leads, even if nothing is there yet. */
  private target(): string {
    try {
      return fs.realpathSync(this.path);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') throw error;
      const isLink = fs.lstatSync(this.path, { throwIfNoEntry: false })?.isSymbolicLink();
      return isLink ? resolve(dirname(this.path), fs.readlinkSync(this.path)) : this.path;
    }
  }
}

function readIfPresent(path: string): Buffer | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  return stats && fs.readFileSync(path);
}

function replaceFile(path: string, bytes: Buffer): void {
  const temporary = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID()}.tmp`);
  const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
  try {
    fs.writeFileSync(temporary, bytes, { flag: 'wx', mode, flush: true });
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
