declare module 'virtual:courts' {
  /** The URL of each court card's figure, by card code. */
  const urls: Readonly<Record<string, string | undefined>>;
  export default urls;
}
