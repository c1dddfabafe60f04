declare module "@foundryvtt/foundryvtt-cli" {
  /** Compiles the JSON files of one folder into a LevelDB pack. */
  export function compilePack(source: string, target: string): Promise<void>;
}
