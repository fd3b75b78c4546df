/** What the service worker finds in its cache. */
export interface OfflineState {
  /** The page, the engine and all that the Train tab needs are there. */
  ready: boolean;
  /** Of the weights that are not. */
  missingBytes: number;
}
