import { useRef, useState } from 'react';

/** What came of a request to the server. */
export type Answer<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly failure: Failure };

interface OneRequest<Failure> {
  readonly busy: boolean;
  /** Why the last request failed. */
  readonly failure: Failure | null;
  /** Resolves to null, and sends nothing, while another request is under way. */
  send<Value>(
    request: () => Promise<Answer<Value, Failure>>,
  ): Promise<Answer<Value, Failure> | null>;
}

/** One request at a time, so that a double tap sends once. */
export function useOneRequest<Failure extends string>(): OneRequest<Failure> {
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  const send: OneRequest<Failure>['send'] = async (request) => {
    if (underWay.current) return null;
    underWay.current = true;
    setBusy(true);
    setFailure(null);
    const answer = await request();
    underWay.current = false;
    setBusy(false);
    if (!answer.ok) setFailure(answer.failure);
    return answer;
  };
  return { busy, failure, send };
}
