import { useStore } from '../state/index.ts';
import { Icon } from '../ui/index.ts';

/** Leads from an embedded tree to the same tree with all its controls. */
export function OpenInFull() {
  const { t } = useStore();
  const address = new URL(location.href);
  address.searchParams.delete('embed');
  return (
    <a class="button quiet" href={address.href} target="_blank" rel="noopener">
      <Icon name="external" />
      {t.value.share.openInFull}
    </a>
  );
}
