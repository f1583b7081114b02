/** Commander's parser for a flag that may be given more than once. */
export const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
