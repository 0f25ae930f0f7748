import { sampleById } from '../../samples/index.ts';
import { useStore } from '../state/index.ts';
import { lazy } from '../ui/index.ts';

const CostsControl = lazy(() => import('./costs-control.tsx').then((m) => m.CostsControl));

type Place = 'target' | 'more';

/** Costs stand under a target of two classes, unless the table is a textbook's; else under More. */
export function useCostsPlace(): Place {
  const { model, trained } = useStore();
  const source = trained.value?.work?.source;
  const textbook = source?.kind === 'sample' && sampleById(source.id).group === 'textbook';
  return model.value.schema.classes?.length === 2 && !textbook ? 'target' : 'more';
}

export function Costs({ under }: { under: Place }) {
  return useCostsPlace() === under ? <CostsControl /> : null;
}
