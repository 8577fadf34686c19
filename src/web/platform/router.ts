// Lets the router deal in screens' paths, whatever form the address has.
import type { RouterOptions } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { addressOf, currentPath } from './addresses.ts';

const goTo: typeof navigate = (path, options) => navigate(addressOf(String(path)), options);

export const ROUTING: RouterOptions = {
  hook: () => [useLocationProperty(() => currentPath().pathname), goTo],
  searchHook: () => useLocationProperty(() => currentPath().search),
  hrefs: addressOf,
};
