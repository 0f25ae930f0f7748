import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { refuse } from '../../core/text/notice.ts';
import { useStore } from '../state/index.ts';

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props>>();
  let requested = false;
  const request = (onFailure: () => void) => {
    requested = true;
    load().then((component) => {
      loaded.value = component;
    }, onFailure);
  };
  return function Lazy(props: Props) {
    const { attempt } = useStore();
    if (!requested) request(() => attempt(() => refuse('partNotLoaded')));
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
