import { useState } from 'preact/hooks';
import type { Language } from '../../core/text/index.ts';
import { loadable } from '../../core/text/load.ts';
import { useStore } from '../state/index.ts';
import { Button } from '../ui/index.ts';
import logo from './logo.svg?inline';
import { slots } from './slots.ts';

function Preferences() {
  const { language, setLanguage, setTheme, t, theme } = useStore();
  const codes = Object.keys(loadable) as Language[];
  const next = codes[(codes.indexOf(language.value) + 1) % codes.length]!;
  const dark = theme.value === 'dark';
  return (
    <>
      <Button kind="quiet" lang={next} onClick={() => setLanguage(next)}>
        {loadable[next].name}
      </Button>
      <Button
        kind="quiet"
        icon={dark ? 'sun' : 'moon'}
        label={dark ? t.value.page.lightTheme : t.value.page.darkTheme}
        onClick={() => setTheme(dark ? 'light' : 'dark')}
      />
    </>
  );
}

function Actions() {
  const { canRedo, canUndo, phone, redo, practising, t, undo } = useStore();
  const { page } = t.value;
  const [more, setMore] = useState(false);
  return (
    <>
      <div class="header-start">
        <slots.Examples />
        <slots.UseMyData />
      </div>
      <div class="header-tools" hidden={phone.value && !more}>
        {!practising.value && (
          <>
            <Button
              kind="quiet"
              icon="undo"
              label={page.undo}
              disabled={!canUndo.value}
              onClick={undo}
            />
            <Button
              kind="quiet"
              icon="redo"
              label={page.redo}
              disabled={!canRedo.value}
              onClick={redo}
            />
          </>
        )}
        <Preferences />
        <slots.Teach />
        {!practising.value && <slots.Export />}
      </div>
      <div class="header-end">
        <slots.Share />
        {phone.value && (
          <Button
            kind="quiet"
            icon="more"
            label={page.moreActions}
            aria-expanded={more}
            onClick={() => setMore(!more)}
          />
        )}
      </div>
    </>
  );
}

export function Header() {
  const { embedded, ready } = useStore();
  return (
    <header class="header">
      <h1>
        <img src={logo} alt="" width="28" height="28" />
        <span>Melontree</span>
      </h1>
      {ready.value && !embedded && <Actions />}
    </header>
  );
}
