export type Generation = 13 | 14;

export const VERSIONS = { 13: "13.351", 14: "14.366" } as const;

/** The Foundry that this page, or this Node process, stands in for. */
export const release = {
  generation: 13 as Generation,
  get version(): string {
    return VERSIONS[this.generation];
  },
};

export const isV14 = (): boolean => release.generation === 14;
