/** The second process exists only in a build. What it is sent and gives back is copied here too. */
export function inThisProcess(database) {
  return {
    run: async (job, input) => structuredClone(await job.run(database, structuredClone(input))),
    close() {},
  };
}
