/** A moment in UTC that any system allows in a file name: 2026-12-24T183000.000Z. */
export function stamp(moment: Date): string {
  return moment.toISOString().replaceAll(':', '');
}
