import './ui.css';
import './overlays.css';

export * from './button.tsx';
export * from './classes.tsx';
export * from './copy-button.tsx';
export * from './dialog.tsx';
export * from './disclosure.tsx';
export * from './download.ts';
export * from './draft-input.tsx';
export * from './fields.tsx';
export * from './icon.tsx';
export * from './lazy.tsx';
export * from './menu.tsx';
export * from './message.tsx';
export * from './px.ts';
export * from './tabs.tsx';
export * from './typed-fields.tsx';
export * from './use-size.ts';
