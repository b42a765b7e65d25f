/** A name, isolated so that right-to-left script cannot reorder the sentence around it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** Finds such a name in a sentence. */
export const ISOLATED = /(\u2068[^\u2069]*\u2069)/;
