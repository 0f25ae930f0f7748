import './app.css';
import './narrow.css';
import { HomeworkInvitation } from '../homework/invitation.tsx';
import { SettingsPanel } from '../settings/settings-panel.tsx';
import { useStore } from '../state/index.ts';
import { lazy } from '../ui/index.ts';
import { guarded } from './guarded.tsx';
import { Header } from './header.tsx';
import { Drawer, DrawerTabs, Inspector, MainPanel, Sheet } from './panels.tsx';
import { Progress } from './progress.tsx';
import { Results } from './results.tsx';
import { useShortcuts } from './shortcuts.ts';
import { slots } from './slots.ts';
import { Toasts } from './toasts.tsx';

/** The panels around the tree: what is left of them depends on where the page is shown. */
function Workspace() {
  const { embedded, hasTable, phone, presenting, scores, t } = useStore();
  const full = !embedded && !presenting.value;
  const hasDrawer = full && !phone.value;
  return (
    <>
      {full && <SettingsPanel data={<slots.DataSection />} foot={<slots.StorageStatus />} />}
      <MainPanel />
      {presenting.value ? (
        <aside class="presenter" aria-label={t.value.page.inspector}>
          <slots.Presenter />
        </aside>
      ) : phone.value ? (
        <Sheet />
      ) : (
        <Inspector />
      )}
      {hasTable.value && (
        <section class="timeline-bar" aria-label={t.value.page.timeline}>
          <slots.Timeline />
        </section>
      )}
      <footer class="footer" data-training-only={Object.keys(scores.value).length < 2}>
        {hasDrawer && <DrawerTabs />}
        {embedded && <slots.OpenInFull />}
        <Results />
      </footer>
      {hasDrawer && <Drawer />}
    </>
  );
}

const PracticeView = lazy(async () => (await import('../practice/practice.tsx')).PracticeView);

const PracticeSpace = guarded(() => {
  const { busy, embedded, presenting, view } = useStore();
  const { practice } = view.value;
  const tools = presenting.value ? <slots.Presenter /> : embedded && <slots.OpenInFull />;
  return (
    <>
      {practice && <PracticeView {...{ practice, tools }} caption={<slots.Lesson />} />}
      <div role="status" data-busy={busy.value}>
        <Progress />
      </div>
    </>
  );
});

export function App() {
  const { busy, embedded, failure, practising, presenting, ready, t } = useStore();
  useShortcuts();
  const modes = [presenting.value && 'presenting', embedded && 'embedded'];
  return (
    <div class={['app', ...modes].filter(Boolean).join(' ')}>
      <Header />
      {ready.value ? (
        practising.value ? (
          <PracticeSpace />
        ) : (
          <Workspace />
        )
      ) : (
        <main class="main-panel starting">
          <p role="status">
            {(busy.value || !failure.value) && t.value.page.starting}
            <Progress />
          </p>
        </main>
      )}
      <HomeworkInvitation />
      <Toasts />
    </div>
  );
}
