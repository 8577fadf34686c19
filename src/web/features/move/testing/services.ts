// Stands in for platform/services.ts: the workers' services, of the browser that is in use.
export const workers = { solo: null, history: null };

export const askSolo = async (call) => call(workers.solo);
export const askHistory = async (call) => call(workers.history);
