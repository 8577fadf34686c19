/** Every script, a worker's too, is built into `assets` in the app's folder. */
const SCRIPT = import.meta.url;

/** The path of the folder that the app stands in, with both its slashes. */
export const FOLDER = import.meta.env.PROD ? new URL('..', SCRIPT).pathname : '/';

/** A browser has one storage for a whole host, which may hold several copies of the app. */
export function storageName(name: string): string {
  return FOLDER === '/' ? name : `${FOLDER}#${name}`;
}
