/** An object that schedules backups, such as a Velero Schedule. */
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
  /** Whose policy that is. A volume keeps the one that its class had when it was made, so a class's policy today proves nothing. */
  readonly reclaimPolicyFrom?: "volume" | "class";
  readonly backups?: readonly Backup[];
  /** `Kind/name` of what a new copy of the object is filled from. */
  readonly restoredFrom?: string;
}
