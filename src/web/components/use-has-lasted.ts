import { useEffect, useState } from 'preact/hooks';

/** Whether `value` has stayed the same for a time, counted from its last change or from the first render. */
export function useHasLasted(value: unknown, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<{ readonly value: unknown }>();
  useEffect(() => {
    setLasted(undefined);
    const timer = setTimeout(() => setLasted({ value }), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return lasted !== undefined && lasted.value === value;
}
