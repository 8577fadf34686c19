// The app's one page is built for any folder of plain files. A server marks the page as its own.

/** On the page's `html` element, where a server stands behind the app. */
export const SERVER_MARK = 'data-server';

/** A server sends the page for addresses at any depth, so its files are named from the root. */
export function servedPage(page: string): string {
  return page.replace('<html', `<html ${SERVER_MARK}`).replace(/ (src|href)="\.\//g, ' $1="/');
}

export function isStikkPage(page: string): boolean {
  return page.includes('<meta name="application-name" content="Stikk"');
}
