import { en } from '../../core/text/en/lesson-editor.ts';
import { zh } from '../../core/text/zh/lesson-editor.ts';
import { useStore } from '../state/index.ts';

export const useEditorWords = () => ({ en, zh })[useStore().language.value];
