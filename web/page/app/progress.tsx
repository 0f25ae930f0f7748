import { useEffect, useState } from 'preact/hooks';
import { useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';

/** A job that ends sooner than this needs no progress bar. */
const NOTICEABLE_MS = 400;

export function Progress() {
  const { busy, job, t } = useStore();
  const { page, optimal } = t.value;
  const [noticeable, setNoticeable] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setNoticeable, busy.value ? NOTICEABLE_MS : 0, busy.value);
    return () => clearTimeout(timer);
  }, [busy.value]);

  if (!job.value || !noticeable) return null;
  const { phase, done, cancel, search, stopSearch } = job.value;
  return (
    <span class="progress">
      {search ? optimal.standing(search.errors, search.lowerBound) : page.phases[phase]}
      <progress key={done > 0} aria-label={page.phases[phase]} {...(done > 0 && { value: done })} />
      {search && <Button onClick={stopSearch}>{optimal.stop}</Button>}
      <Button onClick={cancel}>{page.cancel}</Button>
    </span>
  );
}
