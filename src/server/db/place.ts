import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where the data lives, as `--data` and `--database` say. */
export interface Place {
  readonly data?: string;
  readonly database?: string;
}

function userDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME = '' } = process.env;
  if (isAbsolute(XDG_DATA_HOME)) return XDG_DATA_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return join(homedir(), '.local', 'share');
}

function dataFolderOf({ data }: Place): string {
  return resolve(data ?? join(userDataFolder(), 'stikk'));
}

export function sqlitePathOf(place: Place): string {
  return join(dataFolderOf(place), 'stikk.db');
}

export function backupFolderOf(place: Place): string {
  return join(dataFolderOf(place), 'backups');
}
