import { useCallback, useInsertionEffect, useRef } from 'react';

/** A stable function that gives the newest `value`, for effects that must not rerun when it changes. */
export function useLatest<Value>(value: Value): () => Value {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return useCallback(() => latest.current, []);
}
