/** An object that has data copied. */
export interface Backup {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
  /** It is still there after the change. */
  readonly stays: boolean;
}

/** What becomes of an object's data. A field that is not known is left out. */
export interface DataFacts {
  readonly size?: string;
  readonly storageClass?: string;
  readonly reclaimPolicy?: string;
  readonly backups?: readonly Backup[];
  /** `Kind/name` of what a new copy of the object is filled from. */
  readonly restoredFrom?: string;
}
