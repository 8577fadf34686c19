export function reviewPath(id: string): string {
  return `/review/${encodeURIComponent(id)}`;
}
