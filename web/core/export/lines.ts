const CONTROL_PICTURES = 0x2400;

/** Shows control characters, so that a name cannot end a line or a comment, or steer a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(CONTROL_PICTURES + code) : '\ufffd';
  });
}

export const joinLines = (lines: readonly string[]) => `${lines.join('\n')}\n`;
