import { useSelection } from './use-selection.ts';
import { WhyPanel } from './why-panel.tsx';

export function WhyTab() {
  return <WhyPanel {...useSelection()} />;
}
