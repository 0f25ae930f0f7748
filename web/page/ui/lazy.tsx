import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { notice } from '../../core/text/notice.ts';
import { failure } from '../state/messages.ts';

/** A component whose code is fetched when it is first drawn. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props>>();
  let requested = false;
  const request = () => {
    requested = true;
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => {
        failure.value = notice('partNotLoaded');
      },
    );
  };
  return function Lazy(props: Props) {
    if (!requested) request();
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
