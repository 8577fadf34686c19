/** What `work` gives, or null if it takes longer than this. The work itself goes on. */
export function orNullAfter<Value>(ms: number, work: Promise<Value>): Promise<Value | null> {
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, ms, null));
  return Promise.race([work, tooLate]);
}
