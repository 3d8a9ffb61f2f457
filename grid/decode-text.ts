/** The text of a file, whichever way an editor or a shell saved it. `legacy` reads what is no Unicode. */
export function decodeText(bytes: Uint8Array, legacy: (bytes: Buffer) => string = latin1): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacy(Buffer.from(bytes));
  }
}

// Windows code pages keep the no-break space at the same byte as Latin-1 does.
const latin1 = (bytes: Buffer): string => bytes.toString('latin1');
