import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { belongsToSite } from '../../site/files.ts';
import { isStikkPage } from '../../site/page.ts';
import { causeOf, EXIT_USAGE, Failure, print, printable } from '../common/output.ts';
import { findWebRoot } from '../common/web-root.ts';

/** These name the other files, so a visitor in mid-update must meet them last. */
const WRITTEN_LAST = ['index.html', 'sw.js'];

async function filesIn(root: string): Promise<string[]> {
  const files: string[] = [];
  for (const name of await readdir(root, { recursive: true })) {
    if (belongsToSite(name) && (await stat(join(root, name))).isFile()) files.push(name);
  }
  return files.sort((a, b) => WRITTEN_LAST.indexOf(a) - WRITTEN_LAST.indexOf(b));
}

/** The first file that would be overwritten, and is not Stikk's to overwrite. */
async function strangerIn(folder: string, root: string, files: string[]): Promise<string | null> {
  const page = await readFile(join(folder, 'index.html'), 'utf8').catch(() => '');
  if (isStikkPage(page)) return null;
  for (const name of files.filter((each) => existsSync(join(folder, each)))) {
    // A first run that was cut short has left some of our own files, and no page.
    const [there, ours] = await Promise.all([folder, root].map((at) => readFile(join(at, name))));
    if (ours && !there?.equals(ours)) return name;
  }
  return null;
}

async function write(folder: string, root: string): Promise<number> {
  const files = await filesIn(root);
  const stranger = await strangerIn(folder, root, files);
  if (stranger) {
    const file = printable(join(folder, stranger));
    throw new Failure(`${file} is not Stikk's, so nothing was written; name a new folder`);
  }
  for (const name of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await copyFile(join(root, name), join(folder, name));
  }
  return files.length;
}

export async function site(folder: string): Promise<void> {
  if (folder === '') throw new Failure('Name the folder to write', EXIT_USAGE);
  const named = printable(folder);
  const count = await write(folder, findWebRoot()).catch((error: unknown) => {
    throw error instanceof Failure
      ? error
      : new Failure(`Cannot write ${named}: ${causeOf(error)}`);
  });
  await print(`Wrote ${count} files to ${named}. Upload that folder to any web host.`);
}
