/** The whole folder as one file, for those who will put it on a web host. */
export const SITE_ZIP = 'stikk.zip';

/** Only a Stikk server knows what to do with the compressed twins of the app's files. */
export function belongsToSite(file: string): boolean {
  return !/\.(br|gz)$/.test(file);
}
