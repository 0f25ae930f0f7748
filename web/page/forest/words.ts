import { en } from '../../core/text/en/forest.ts';
import { zh } from '../../core/text/zh/forest.ts';
import { useStore } from '../state/index.ts';

export const useForestWords = () => ({ en, zh })[useStore().language.value];
