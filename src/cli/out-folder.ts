import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError, INVALID_INPUT, USAGE_ERROR } from './exit.ts';
import { errorCode, explainError } from './system-error.ts';

/** What a file manager leaves in any folder that it has shown. */
const FILE_MANAGER_FILES = ['.DS_Store', 'Thumbs.db', 'desktop.ini'];

/** The name under which `replace` writes a file, until all of it is there. */
export function temporaryName(name: string): string {
  return `${name}.tmp`;
}

/** The folder of `--out`. Names are relative to it. A failure of the disk ends the command, and names the file. */
export class OutFolder {
  readonly path: string;

  /** Makes the folder if it is not there. */
  constructor(path: string) {
    this.path = path;
    if (path === '') throw new CommandError('The name of the --out folder is empty.', USAGE_ERROR);
    try {
      fs.mkdirSync(path, { recursive: true });
      fs.accessSync(path, fs.constants.R_OK | fs.constants.W_OK);
    } catch (error) {
      throw new CommandError(`Cannot use "${path}" as a folder: ${explainError(error)}.`, USAGE_ERROR);
    }
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  /** Ends the command if the folder holds any file besides these, so that nothing is overwritten. */
  refuseOtherFiles(allowed: readonly string[]): void {
    const other = fs.readdirSync(this.path).find((name) => ![...allowed, ...FILE_MANAGER_FILES].includes(name));
    if (other === undefined) return;
    const problem = `"${this.path}" holds other files, such as "${other}". It was left as it is.`;
    throw new CommandError(`${problem} Give --out a new or empty folder.`, USAGE_ERROR);
  }

  has(name: string): boolean {
    return fs.existsSync(this.pathOf(name));
  }

  read(name: string): Buffer | undefined {
    return this.guard('read', name, (path) => (this.has(name) ? fs.readFileSync(path) : undefined));
  }

  write(name: string, content: string | Uint8Array): void {
    this.guard('write', name, (path) => {
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, content);
    });
  }

  /** Writes a file whole or not at all. */
  replace(name: string, content: string): void {
    this.write(temporaryName(name), content);
    this.guard('write', name, (path) => fs.renameSync(temporaryName(path), path));
  }

  /** Writes a new file. It returns `false`, and does nothing, if there is one of that name. */
  create(name: string, content: string): boolean {
    return this.guard('write', name, (path) => {
      try {
        fs.writeFileSync(path, content, { flag: 'wx' });
        return true;
      } catch (error) {
        if (errorCode(error) === 'EEXIST') return false;
        throw error;
      }
    });
  }

  append(name: string, content: string): void {
    this.guard('write', name, (path) => fs.appendFileSync(path, content));
  }

  truncate(name: string, length: number): void {
    this.guard('write', name, (path) => fs.truncateSync(path, length));
  }

  remove(name: string): void {
    this.guard('remove', name, (path) => fs.rmSync(path, { force: true }));
  }

  private guard<Value>(verb: string, name: string, use: (path: string) => Value): Value {
    try {
      return use(this.pathOf(name));
    } catch (error) {
      throw new CommandError(`Cannot ${verb} "${this.pathOf(name)}": ${explainError(error)}.`, INVALID_INPUT);
    }
  }
}
