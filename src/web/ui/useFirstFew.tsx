import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from './Button.tsx';
import { useText } from './text/useText.ts';

const GROWTH = 4;
/** More would hang the browser, and nobody prints so many. */
const MOST_PRINTED = 5000;

/** The start of a long list, and a button for more. On paper the list is whole. */
export function useFirstFew<Item>(
  items: readonly Item[],
  atFirst: number,
  label?: (hidden: number) => string,
): [readonly Item[], ReactNode] {
  const text = useText().common;
  const [count, setCount] = useState(atFirst);

  useEffect(() => {
    const showAll = (): void => flushSync(() => setCount((now) => Math.max(now, MOST_PRINTED)));
    window.addEventListener('beforeprint', showAll);
    return () => window.removeEventListener('beforeprint', showAll);
  }, []);

  const button = items.length > count && (
    <Button onClick={() => setCount(count * GROWTH)}>
      {label?.(items.length - count) ?? text.showMore}
    </Button>
  );
  return [items.slice(0, count), button];
}
