/** Whether a capital letter stands at `offset`. */
export function isCapital(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code < 128 ? code >= 65 && code <= 90 : /\p{Lu}/u.test(text[offset] ?? "");
}
