import { useEffect, useState } from 'react';

/** Null while the coach thinks, or is not asked. A failure must not cost the screen around it. */
export function useCoach<Value>(ask: (() => Promise<Value>) | null): Value | 'failed' | null {
  const [told, setTold] = useState<{ by: unknown; value: Value | 'failed' } | null>(null);
  useEffect(() => {
    let isWanted = true;
    function tell(value: Value | 'failed'): void {
      if (isWanted) setTold({ by: ask, value });
    }
    ask?.().then(tell, () => tell('failed'));
    return () => {
      isWanted = false;
    };
  }, [ask]);
  return told?.by === ask ? told.value : null;
}
