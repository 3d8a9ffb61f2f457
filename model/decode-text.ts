import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The text of a file: UTF-8, or UTF-16 where a byte-order mark says so. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);
