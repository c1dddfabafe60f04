/** Runs a script's work. A failure prints its message alone, and sets the exit code. */
export async function main(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    const isBug = error instanceof ReferenceError || (error instanceof TypeError && !("code" in error));
    console.error(error instanceof Error && !isBug ? error.message : error);
    process.exitCode = 1;
  }
}
