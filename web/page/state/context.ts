import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Store } from './store.ts';

export const StoreContext = createContext<Store | undefined>(undefined);

export const useStore = () => useContext(StoreContext)!;

export const useFeature = <T>(create: (store: Store) => T) => useStore().feature(create);
