/** Sorts what the tabs logged: the errors that no test asked for, and the patterns that no error matched. */
export const judgeFaults = (seen: string[], expected: RegExp[]) => ({
  unexpected: seen.filter((problem) => !expected.some((pattern) => pattern.test(problem))),
  missing: expected.filter((pattern) => !seen.some((problem) => pattern.test(problem))),
});

export const NO_FAULTS = { unexpected: [], missing: [] };
