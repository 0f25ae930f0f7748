/** The system's locale; but whoever has chosen Chinese reads Chinese files, wherever they are. */
export function readerLocale(language?: string): string {
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  return language === 'zh' && !locale.startsWith('zh') ? 'zh' : locale;
}
